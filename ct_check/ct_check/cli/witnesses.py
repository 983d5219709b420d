"""Runs a report's witnesses again, for `ct-check verify`."""

import itertools
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ct_check.binary.demangle import demangled
from ct_check.binary.lookup import binary
from ct_check.build.toolchain import run_tool
from ct_check.checkers.protocol import Job
from ct_check.checkers.residue import analysis as residue
from ct_check.checkers.timing.measure import measure, measure_witness
from ct_check.cli.answers import Answer, State
from ct_check.execution.marks import with_marks_as_inputs
from ct_check.execution.replay import replay
from ct_check.execution.subject import Subject
from ct_check.model.case import Case
from ct_check.model.errors import UndecidedError
from ct_check.model.site import Site
from ct_check.run.plan import Plan
from ct_check.verdict.places import disassembly, function_name, own_modules
from ct_reports import wording
from ct_reports.model import Finding, Kind, Report, Witness

_INSTRUCTION_KINDS = (Kind.BRANCH, Kind.ADDRESS, Kind.VARIABLE_TIME)
# Those of a jump or call, and of data by its distance or its page.
_ADDRESSES = re.compile(r"-?0x[0-9a-f]+(?=\(%rip\))|(?<=[ #])0x[0-9a-f]{3,}$")
_ALIKE = ": the witness's two secrets behave alike"


def replay_all(report: Report, plan: Plan, timeout: float) -> Iterator[Answer]:
    for finding in report.findings:
        if finding.witness is None and finding.kind is not Kind.TIMING:
            continue
        try:
            state, said = _answer(finding, _subject_of(finding, report, plan), plan.folder, timeout)
        except UndecidedError as error:
            state, said = State.UNKNOWN if finding.witness else State.NOTE, f": {error}"
        kind = "" if finding.stack else f"{finding.kind} of "
        yield Answer(state, f"{kind}{wording.exact_location(finding)}{said}")


def _answer(finding: Finding, subject: Subject, folder: Path, timeout: float) -> tuple[State, str]:
    def job(checker: str) -> Job[Any]:
        scratch = Path(tempfile.mkdtemp(dir=folder))
        return Job(subject, subject.target.options[checker], scratch, timeout)

    witness = finding.witness
    if witness is None or finding.kind is Kind.TIMING:
        return _measure(job("timing"), witness)
    if finding.kind is Kind.RESIDUE:
        again = residue.replay(job("residue"), _fitting_case(subject, witness), witness)
    else:
        again = _replay(finding, witness, subject, folder, timeout)
    if again is None:
        return State.DIFFERS, _ALIKE
    return State.REPLAYED, f", {again.replayed}: {again.difference}"


def _measure(job: Job[Any], witness: Witness | None) -> tuple[State, str]:
    """Another CPU, or more noise, can hide a true difference. So missing it refutes nothing."""
    if witness and witness.secrets[0] == witness.secrets[1]:
        return State.DIFFERS, _ALIKE
    if job.subject.emulated or job.subject.unavailable:
        raise UndecidedError("this CPU cannot run the code, and so cannot time it")
    if witness:
        _fitting_case(job.subject, witness)
        assessment = measure_witness(job, witness)
        leaks, summary = assessment.verdict == "leak", assessment.summary
    else:
        outcome = measure(job)
        leaks, summary = bool(outcome.observations), outcome.summary
    if not leaks:
        raise UndecidedError(f"not seen again on this CPU: {summary}")
    return State.REPLAYED, f", on this CPU: {summary}"


def _case(subject: Subject, witness: Witness) -> Case:
    case = next((case for case in subject.cases if case.label == witness.case), None)
    if case is None:
        raise UndecidedError(f"the target has no case `{witness.case}`")
    return case


def _fitting_case(subject: Subject, witness: Witness) -> Case:
    case = _case(subject, witness)
    sizes = case.public_size, case.secret_size, case.secret_size
    for text, size in zip((witness.public, *witness.secrets), sizes, strict=True):
        if len(text) != 2 * size or not re.fullmatch("[0-9a-fA-F]*", text):
            raise UndecidedError("the witness does not fit the target's inputs")
    return case


def _subject_of(finding: Finding, report: Report, plan: Plan) -> Subject:
    """The same machine code as that in which the witness was found."""
    codes = {
        (result.target, result.backend, result.code_sha256)
        for result in report.results
        for at in finding.occurrences[:1]
        if (result.target, result.backend, result.build) == (at.target, at.backend, at.build)
    }
    for subject in plan.subjects:
        if (subject.target.name, subject.backend, subject.harness.code_sha256) in codes:
            return subject
    raise UndecidedError("the witness is for a target or code that is not at hand")


def _replay(
    finding: Finding, witness: Witness, subject: Subject, folder: Path, timeout: float
) -> Witness | None:
    if not subject.cases:
        subject = with_marks_as_inputs(subject, folder, timeout)
    case, module = _case(subject, witness), _module(finding, subject)
    # All that one call does inside a system library is one finding, named after its gravest kind.
    kinds = [finding.kind] if module in own_modules(subject) else _INSTRUCTION_KINDS
    for site, kind in itertools.product(_sites(finding, module), kinds):
        scratch = Path(tempfile.mkdtemp(dir=folder))
        if again := replay(subject, case, site, kind, witness, scratch=scratch, timeout=timeout):
            return again
    return None


def _module(finding: Finding, subject: Subject) -> Path:
    if not finding.stack:
        raise UndecidedError("the finding names no instruction")
    frame, harness = finding.stack[0], subject.harness
    modules = {path.name: path for path in harness.libraries.values()}
    module = {**modules, "harness": harness.executable}.get(frame.module)
    if module is None and frame.module.replace(".", "").replace("-", "").isalnum():
        asked = [*subject.harness.toolchain.command, f"-print-file-name={frame.module}"]
        found = Path(run_tool(asked, "cannot find a system library").strip())
        module = found.resolve() if found.is_absolute() and found.is_file() else None
    if module is None:
        raise UndecidedError(f"{frame.module} is not at hand")
    return module


def _sites(finding: Finding, module: Path) -> list[Site]:
    """The harness is outside the hash, so another release's puts the same code somewhere else.

    It is then looked for by its function, its line and the instructions that lead up to it.
    """
    code, frame = binary(module), finding.stack[0]
    if (str(code.instruction_at(frame.address)),) == finding.disassembly[-1:]:
        return [Site(module, frame.address)]
    *_, outermost = (each for each in finding.stack if each.address == frame.address)
    wanted = _without_addresses(finding.disassembly)
    found = [
        Site(module, line.address)
        for function in (code.named_functions() if frame.module == "harness" else ())
        if outermost.function in (function.name, demangled(function_name(module, function)))
        for line in code.instructions(function)
        if _without_addresses([str(line)]) == wanted[-1:]
        and _without_addresses(disassembly(Site(module, line.address))) == wanted
        and frame.line == next((each.line for each in code.places(line.address)), None)
    ]
    if not found:
        raise UndecidedError(f"{frame.module} has another instruction at {frame.address:#x} here")
    return found


def _without_addresses(instructions: Sequence[str]) -> list[str]:
    return [_ADDRESSES.sub("", each) for each in instructions]
