"""The work of `ct-check prove`: builds a kernel, proves its routines, and fills a report."""

import hashlib
import platform
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

from ct_check.binary import elf
from ct_check.build.toolchain import run_tool, toolchain
from ct_check.host import cpu, project
from ct_check.model.arch import Arch
from ct_check.model.errors import UsageError
from ct_proofs import loading
from ct_proofs.errors import CounterexampleError, ProofError, SpecificationError
from ct_proofs.hardware.cpu import why_not_run
from ct_proofs.hardware.fuzz import forms_among, fuzz
from ct_proofs.language import Specification
from ct_proofs.machine.library import Library, Routine, read_functions
from ct_proofs.machine.models import model_for
from ct_proofs.prover import prove
from ct_reports import model
from ct_reports.model import Verdict
from ct_reports.verdict import settled

CHECKER = "prove"
SCOPE = "this is a proof of results, which says nothing about time; `ct-check run` checks that"
_SOURCES = (".S", ".s", ".c")


@dataclass(frozen=True)
class Request:
    kernel: Path
    spec: Path
    arch: Arch
    cc: str | None
    flags: tuple[str, ...]
    command: tuple[str, ...]


def run(request: Request, on_result: Callable[[model.Result], None]) -> model.Report:
    try:
        specifications = loading.read_specifications(request.spec)
        library, build = _build(request)
        pairs = loading.matched(specifications, library.routines)
        results = []
        for routine, specification in pairs:
            results.append(_attempt(routine, specification, build))
            on_result(results[-1])
    except ProofError as error:
        raise UsageError(str(error)) from None
    proofs = tuple(
        model.Proof(
            routine=routine.name,
            backend=request.kernel.name,
            arch=routine.arch,
            sha256=routine.sha256,
            library_sha256=library.sha256,
            statement=specification.statement,
        )
        for (routine, specification), result in zip(pairs, results, strict=True)
        if result.verdict is Verdict.CLEAN
    )
    others = sorted({each.name for each in library.routines} - {r.target for r in results})
    report = model.Report(
        verdict=Verdict.INCONCLUSIVE,
        results=tuple(results),
        findings=tuple(_finding(r, request) for r in results if r.verdict is Verdict.LEAK),
        builds=(build,),
        provenance=_provenance(request, build),
        not_checked=(
            "that the specification says what is meant, and that callers meet its preconditions",
            "the prover's models of instructions and its certificate checker, which are trusted",
            *([f"functions without a specification: {', '.join(others)}"] if others else []),
        ),
        proofs=proofs,
        conditions=tuple(
            model.Condition(target=routine.name, backend=None, build=build.name, text=text)
            for routine, _ in pairs
            for text in _conditions(routine)
        ),
    )
    return settled(report)


def _build(request: Request) -> tuple[Library, model.Build]:
    kernel = request.kernel
    if not kernel.is_file():
        raise UsageError(f"there is no file {kernel}")
    if ".so" in kernel.suffixes:
        return _described(kernel, request, kernel.name, None)
    if kernel.suffix not in (*_SOURCES, ".o"):
        raise UsageError(f"{kernel} is not a .S, .s, .c, .o or .so file")
    tools = toolchain(request.cc, request.arch)
    with tempfile.TemporaryDirectory() as folder:
        linked = Path(folder, "kernel.so")
        command = [*tools.command, "-O2", *request.flags, "-idirafter", str(loading.INCLUDE)]
        command += ["-shared", "-fPIC", "-nostdlib", "-Wl,-Bsymbolic,-z,noexecstack"]
        run_tool([*command, kernel.absolute(), "-o", linked], f"cannot build {kernel}")
        return _described(linked, request, tools.name, tools.version)


def _described(
    linked: Path, request: Request, name: str, compiler: str | None
) -> tuple[Library, model.Build]:
    library = read_functions(linked)
    spec, kernel = (
        model.FileHash(path=project.relative(path.absolute()), sha256=elf.file_sha256(path))
        for path in (request.spec, request.kernel)
    )
    is_source = request.kernel.suffix in _SOURCES
    return library, model.Build(
        name=name,
        arch=next((routine.arch for routine in library.routines), request.arch),
        compiler=compiler,
        flags=("-O2", *request.flags) if is_source else (),
        code_sha256=elf.loaded_sha256(linked),
        sources=(kernel, spec) if is_source else (spec,),
        binaries=() if is_source else (kernel,),
    )


def _attempt(routine: Routine, specification: Specification, build: model.Build) -> model.Result:
    started = time.monotonic()
    verdict, summary = Verdict.CLEAN, specification.statement
    facts: dict[str, int | float | str] = {}
    try:
        proofs = prove(routine, specification)
        executed = {i for proof in proofs for i in proof.obligation.machine.executed.values()}
        facts = {"instructions": len(executed), "ways of calling it": len(proofs)}
        if not why_not_run(model_for(routine)):
            forms = forms_among(routine, sorted(executed))
            facts["states on which the model agrees with the CPU"] = fuzz(routine.arch, forms)
    except SpecificationError:
        raise
    except CounterexampleError as error:
        verdict, summary = Verdict.LEAK, str(error)
    except ProofError as error:
        verdict, summary = Verdict.INCONCLUSIVE, str(error)
    return model.Result(
        target=routine.name,
        backend=None,
        checker=CHECKER,
        verdict=verdict,
        build=build.name,
        arch=routine.arch,
        summary=summary,
        complete=verdict is not Verdict.INCONCLUSIVE,
        call=f"{routine.name}({', '.join(specification.arguments)})",
        code_sha256=build.code_sha256,
        inputs=_inputs(specification),
        facts=facts,
        seconds=round(time.monotonic() - started, 2),
    )


def _inputs(specification: Specification) -> str:
    overlap = ", or with the result in place of any others" if specification.may_alias else ""
    return f"all within the bounds at {specification.place}, in separate buffers{overlap}"


def _conditions(routine: Routine) -> list[str]:
    obstacle = why_not_run(model_for(routine))
    return [SCOPE, *([f"{obstacle}, so the model was not compared with it"] if obstacle else [])]


def _finding(result: model.Result, request: Request) -> model.Finding:
    message, *details = result.summary.splitlines()
    return model.Finding(
        status=model.Status.OPEN,
        kind=model.Kind.WRONG_RESULT,
        file=project.relative(request.kernel.absolute()),
        line=None,
        function=result.target,
        checkers=(CHECKER,),
        builds=(result.build,),
        witness=None,
        fingerprint=hashlib.sha256(f"{CHECKER} {result.target}".encode()).hexdigest()[:16],
        message=message,
        details=tuple(details),
        occurrences=(model.Occurrence(target=result.target, backend=None, build=result.build),),
        reproduce=request.command,
    )


def _provenance(request: Request, build: model.Build) -> model.Provenance:
    commit, dirty = project.revision(file.path for file in build.sources)
    return model.Provenance(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        command=request.command,
        commit=commit,
        dirty=dirty,
        cpu=cpu.name(),
        tools={
            "ct-check": metadata.version("ct25519"),
            "python": platform.python_version(),
            **{name: metadata.version(name) for name in ("capstone", "pyelftools")},
        },
    )
