"""What ends a block and lies outside the code: the kernel, the CPU's identity, and Valgrind."""

import re
from collections.abc import Callable

from ct_symbolic import kernel
from ct_symbolic.image import StopError, UnmodelledError
from ct_symbolic.lift.effects import Ending
from ct_symbolic.model import Program
from ct_symbolic.process import Process

# Valgrind's client requests: the register that points to one, and that of its answer.
_REQUEST_REGISTERS = {"x86_64": ("rax", "rdx"), "aarch64": ("x4", "x3")}
_RUNNING_ON_VALGRIND, _MAKE_UNDEFINED = 0x1001, 0x4D43_0001
_MAKE_DEFINED = (0x4D43_0002, 0x4D43_000B)
_MONITOR_COMMAND = 0x1202
_NUMBER = r"(0x[0-9a-fA-F]+|0|[1-9][0-9]*)"
_MAKE_MEMORY = re.compile(
    rf"make_memory +(undefined|defined|Definedifaddressable) +{_NUMBER}(?: +{_NUMBER})?"
)


def _cpuid(machine: Process) -> None:
    answers = machine.program.cpuid
    leaf = machine.known("rax") % 2**32
    # Most leaves ignore the subleaf, and their callers leave anything in it.
    alike = {answer for (other, _), answer in answers.items() if other == leaf}
    answer = alike.pop() if len(alike) == 1 else answers.get((leaf, machine.known("rcx") % 2**32))
    if answer is None:
        raise UnmodelledError(f"asks for CPUID leaf {leaf:#x}, which was not recorded")
    for register, value in zip(("rax", "rbx", "rcx", "rdx"), answer, strict=True):
        machine.put(register, value, "CPUID")


def _zero_line(machine: Process) -> None:
    size = 4 << (machine.known("dczid_el0") & 15)
    address = machine.number(machine.get("line"))
    if address is None:
        raise StopError("zeroes memory at an address that depends on the input")
    start = address & -size
    for word in range(start, start + size, 8):
        machine.path.memory.write(word, 8, machine.constant(0, 8))


def _client_request(machine: Process) -> None:
    """Answers as memcheck would, so that a project's own marks run and count."""
    pointer, result = _REQUEST_REGISTERS[machine.isa.name]
    memory, placed = machine.path.memory, machine.path.placed
    assert placed is not None

    def word(index: int) -> int:
        number = machine.number(memory.read(machine.known(pointer) + 8 * index, 8))
        if number is None:
            raise StopError("makes a Valgrind request that depends on the input")
        return number

    request = word(0)
    if request == _RUNNING_ON_VALGRIND:
        machine.put(result, 1, "RUNNING_ON_VALGRIND")
        return
    if request == _MONITOR_COMMAND:
        request, marked = _monitor_command(machine, word(1))
    elif request in (*_MAKE_DEFINED, _MAKE_UNDEFINED):
        marked = range(word(1), word(1) + word(2))
        machine.put(result, -1)
    if request in _MAKE_DEFINED:
        machine.declassify(marked.start, len(marked))
        machine.marks.update([placed.address] if marked else [])
    elif request == _MAKE_UNDEFINED:
        _make_secret(machine, marked)


def _monitor_command(machine: Process, address: int) -> tuple[int, range]:
    """The request that memcheck's `make_memory` stands for, and its bytes; 0 for other commands."""
    text = ""
    while byte := machine.number(machine.path.memory.read(address + len(text), 1)):
        text += chr(byte)
    if byte is None:
        raise StopError("gives Valgrind a command that depends on the input")
    found = _MAKE_MEMORY.fullmatch(text.strip())
    if not found and text.lstrip().startswith("m"):  # Valgrind also takes abbreviations
        raise UnmodelledError(f"gives Valgrind the command {text!r}, which is not modelled")
    if not found:
        return 0, range(0)
    start, size = int(found[2], 0), int(found[3] or "1", 0)
    request = _MAKE_UNDEFINED if found[1] == "undefined" else _MAKE_DEFINED[0]
    return request, range(start, start + size)


def _make_secret(machine: Process, marked: range) -> None:
    """In a whole program the marks take the bytes of its secret input, as far as that goes."""
    memory, counter = machine.path.memory, machine.program.marked
    if not machine.marks_secrets:
        return
    if counter is None:
        for address in marked:
            memory.write(address, 1, machine.classified(memory.read(address, 1)))
        return
    (secret,) = machine.program.secrets
    used = machine.number(memory.read(counter, 8))
    first = secret.size if used is None else used
    for index, address in enumerate(marked, first):
        is_input = index < secret.size
        byte = memory.read(secret.start + index, 1) if is_input else machine.random_byte()
        memory.write(address, 1, byte)
    memory.write(counter, 8, machine.constant(min(first + len(marked), secret.size), 8))


SERVICES: dict[Ending, Callable[[Process], None]] = {
    Ending.SYSCALL: kernel.serve,
    Ending.CPUID: _cpuid,
    Ending.ZERO_LINE: _zero_line,
    Ending.CLIENT_REQUEST: _client_request,
}


def describe_target(program: Program, address: int) -> str:
    if address in program.unlinked:
        return f"calls {program.unlinked[address]}, which is not loaded"
    return "jumps to an address that holds no code from a file"
