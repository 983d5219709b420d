"""Runs the library's internal functions through caller.c."""

import functools
import struct
import subprocess
from dataclasses import dataclass
from typing import NamedTuple

from tests.impl.builds import (
    FOREIGN,
    NARROW,
    NATIVE,
    UNOPTIMIZED,
    Build,
    each_backend,
    make,
)

ALIGNMENT = 64  # of every buffer
FENCE = b"\xa5" * ALIGNMENT


@dataclass(eq=False)
class Buffer:
    """Memory for a pointer argument. Passing one buffer twice makes the arguments alias."""

    data: bytes
    written: bool = False


def output(size):
    return Buffer(b"\x5a" * size, written=True)


def in_place(data):
    return Buffer(data, written=True)


class Result(NamedTuple):
    returned: int
    written: bytes
    also_returned: int  # the second word of a structure


def elements(*values):
    return b"".join(value.to_bytes(32, "little") for value in values)


def integers(data):
    return [int.from_bytes(data[i : i + 32], "little") for i in range(0, len(data), 32)]


@functools.cache
def caller(build):
    """The program, and the address of each function in it."""
    program = make(build, ("library-test-caller",)) / "tests" / "impl" / "caller"
    nm = ["nm", "--target=elf64-little", "--defined-only"]  # with a target it loads no plugins
    symbols = subprocess.check_output([*nm, program], text=True)
    lines = map(str.split, symbols.splitlines())
    return program, {name: int(address, 16) for address, _, name in lines}


def lay_out(arguments):
    """The request's argument words, its memory, and the range of each buffer that is written."""
    memory, offsets, words, written = FENCE, {}, [], []
    for argument in arguments:
        if isinstance(argument, int):
            words += [0, argument % 2**64]
            continue
        buffer = argument if isinstance(argument, Buffer) else Buffer(argument)
        if buffer not in offsets:
            offsets[buffer] = len(memory)
            if buffer.written:
                written.append(slice(len(memory), len(memory) + len(buffer.data)))
            memory += buffer.data + bytes(-len(buffer.data) % ALIGNMENT) + FENCE
        words += [1, offsets[buffer]]
    return words + [0] * (10 - len(words)), memory, written


@dataclass(frozen=True)
class Backend:
    build: Build
    name: str

    def run(self, function, calls):
        """Calls a function on each tuple of arguments, and checks that it writes nowhere else."""
        program, symbols = caller(self.build)
        address = symbols.get(f"ct25519_{self.name}_{function}") or symbols[f"ct25519_{function}"]
        layouts = [lay_out(arguments) for arguments in calls]
        assert layouts
        emulator = self.build.emulator(self.name)
        requests = (struct.pack("<12Q", address, len(m), *words) + m for words, m, _ in layouts)
        replies = subprocess.check_output([*emulator, program], input=b"".join(requests))

        results, start = [], 0
        for _, before, written in layouts:
            returned, also_returned = struct.unpack_from("<2Q", replies, start)
            after, expected = replies[start + 16 : start + 16 + len(before)], bytearray(before)
            for part in written:
                expected[part] = after[part]
            assert after == expected
            results.append(Result(returned, b"".join(after[p] for p in written), also_returned))
            start += 16 + len(before)
        return results

    def written(self, function, calls):
        return [result.written for result in self.run(function, calls)]

    def on_elements(self, function, count, cases):
        """For a function that writes `count` elements; each argument is a tuple of elements."""
        calls = [(output(32 * count), *(elements(*a) for a in case)) for case in cases]
        return [integers(data) for data in self.written(function, calls)]


BACKENDS = {name: Backend(*pair) for name, pair in each_backend(NATIVE, FOREIGN, NARROW).items()}
# Assembly is the same in every build, so the second compiler is given the backends with most C.
BACKENDS |= {
    name: Backend(build, backend)
    for name, (build, backend) in each_backend(UNOPTIMIZED).items()
    if backend in ("portable", "x86_64_avx2", "x86_64_ifma")
}
