"""From memcheck's errors to observations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ct_check.binary.flow import start_of_instruction
from ct_check.binary.lookup import binary
from ct_check.build.harness import EXIT_DONE
from ct_check.checkers.protocol import Job
from ct_check.checkers.taint import blocks, dead_loads, go_runtime, problems, trials
from ct_check.checkers.taint.memcheck import OPTIMISED, UNOPTIMISED, Error, Memcheck, Run
from ct_check.checkers.taint.trials import Mode, Trial
from ct_check.execution.drawn import by_constructors
from ct_check.execution.marks import with_marks_as_inputs
from ct_check.execution.subject import Subject
from ct_check.model.errors import UndecidedError
from ct_check.model.outcome import Observation, Outcome
from ct_check.model.site import Site
from ct_reports.model import Kind

# Valgrind's client requests start with these rotations, on x86-64 and on AArch64.
_CLIENT_REQUEST = re.compile(rb"\x48\xc1\xc7\x03\x48\xc1\xc7\x0d|\x8c\x0d\xcc\x93\x8c\x35\xcc\x93")
_DRAWN_KEY = "the secret is a key that set-up drew from the system's randomness"
_AFTER_EARLIER_TRIAL = "it shows only after a call at another length, or once buffers are reset"

Stack = tuple[Site, ...]


def analyse(job: Job[Any], inputs: int) -> Outcome:
    return _check_calls(job, inputs) if job.subject.cases else _check_program(job)


class _MarkedRun:
    """A run with the secrets marked, and a second one if the optimiser may have dropped a load."""

    def __init__(self, memcheck: Memcheck, arguments: Sequence[str], success: int) -> None:
        self.memcheck = memcheck
        arch = memcheck.subject.harness.arch
        self.run = run = memcheck.run(OPTIMISED, arguments)
        self.checked = frozenset(run.blocks.checked)
        self.uses = [error for error in run.errors if error.is_use]
        if memcheck.subject.harness.has_go:
            self.checked = go_runtime.outside_runtime(self.checked)
            self.uses = [error for error in self.uses if not go_runtime.is_housekeeping(error)]
        self.listing = blocks.listing(self.checked)
        self.skip = problems.lacking_instruction(run, arch)

        runs = [run]
        reported = {site for error in self.uses for site in error.stack[:1]}
        self.dropped = dead_loads.droppable(self.listing, arch) - reported
        if self.dropped:
            runs.append(memcheck.run(UNOPTIMISED, arguments))
            at_dropped = self._at_dropped_loads(runs[-1])
            self.dropped = frozenset(error.stack[0] for error in at_dropped)
            self.uses += at_dropped

        self.problem = problems.memory_error(run)
        for each in () if self.skip else runs:
            self.problem = self.problem or problems.early_end(each, success)

    def _at_dropped_loads(self, run: Run) -> list[Error]:
        return [e for e in run.errors if e.is_use and e.stack and e.stack[0] in self.dropped]

    def stacks_in(self, arguments: Sequence[str]) -> set[Stack]:
        """Where the same kind of run reports a use when the driver has other arguments."""
        errors = list(self.memcheck.run(OPTIMISED, arguments).errors)
        if self.dropped:
            errors += self._at_dropped_loads(self.memcheck.run(UNOPTIMISED, arguments))
        return {error.stack for error in errors if error.is_use}

    def outcome(self) -> Outcome:
        skip = None if self.problem else self.skip
        followed = "memcheck followed the secrets through every branch and address that ran"
        return Outcome(
            complete=not (self.problem or skip),
            summary=self.problem or (skip.text if skip else followed),
            observations=tuple(map(_observation, self.uses)),
            warnings=tuple(f"{e.what} {problems.where(e)}" for e in self.run.errors if e.is_remark),
            skip=skip,
        )


def _check_calls(job: Job[Any], inputs: int) -> Outcome:
    subject = job.subject
    planned = [Trial(case, number) for case in subject.cases for number in range(inputs)]

    def arguments(mode: Mode, chosen: Sequence[Trial] = planned) -> list[str]:
        return trials.arguments(subject, mode, chosen, job.scratch)

    memcheck = Memcheck(subject, trials.driver(subject), job.scratch, job.timeout)
    marked = _MarkedRun(memcheck, arguments(Mode.MARKED), EXIT_DONE)
    reached, drawn = marked.run.counts("reached"), sum(marked.run.counts("drew"))
    if len(reached) != len(planned) and not (marked.problem or marked.skip):
        marked.problem = "the harness ended before its last trial"
    if job.is_control:
        return marked.outcome()

    # To memcheck a secret and uninitialised memory are alike: what it reports even without
    # secrets says nothing about them.
    anyway = marked.stacks_in(arguments(Mode.UNMARKED)) if marked.uses else set()
    for error in (each for each in marked.uses if each.stack in anyway):
        uninitialised = f"the code uses uninitialised memory {problems.where(error)}"
        marked.problem = marked.problem or uninitialised
    marked.uses = [error for error in marked.uses if error.stack not in anyway]

    from_drawn_key = {error.stack for error in marked.uses if drawn}
    if from_drawn_key:
        from_drawn_key -= marked.stacks_in(arguments(Mode.MARK_DECLARED))

    # A proof starts each length afresh, and never resets a buffer that earlier set-up filled.
    # What is first seen after either may owe itself to that.
    first_unlike_proof = 1 if trials.has_early_set_up(subject) else inputs
    late = {e.stack: e.trial for e in marked.uses if e.trial and e.trial >= first_unlike_proof}
    from_earlier_trials = set(late)
    for case in {trial.case for number, trial in enumerate(planned) if number in late.values()}:
        alone = [trial for trial in planned if trial.case == case]
        from_earlier_trials -= marked.stacks_in(arguments(Mode.MARKED | Mode.KEEP_STATE, alone))

    def observation(error: Error) -> Observation:
        seen = _observation(error)
        if error.stack in from_drawn_key:
            return replace(seen, origin=_DRAWN_KEY, beyond_proof=_DRAWN_KEY)
        late = _AFTER_EARLIER_TRIAL if error.stack in from_earlier_trials else None
        return replace(seen, beyond_proof=_beyond_one_thread(error, marked.run.blocks) or late)

    unmarked = by_constructors(subject, job.timeout)
    may_offer = marked.uses and not (drawn or unmarked)
    executed = blocks.instructions(marked.listing)
    facts = {"output bytes reached by secrets": max(reached, default=0)}
    facts |= {"secret bytes that set-up drew": drawn} if drawn else {}
    return replace(
        marked.outcome(),
        observations=tuple(map(observation, marked.uses)),
        inputs=f"every secret marked, on the paths of {inputs} sample inputs",
        facts=facts,
        not_checked=_own_client_requests(subject),
        conditions=tuple(_conditions(subject, marked.run, unmarked)),
        executed=go_runtime.users_own(executed) if subject.harness.has_go else executed,
        surroundings=memcheck.surroundings() if may_offer else None,
        sampled=marked.checked,
        marks=blocks.marks(marked.listing),
    )


def _check_program(job: Job[Any]) -> Outcome:
    marked = _MarkedRun(Memcheck(job.subject, None, job.scratch, job.timeout), [], success=0)
    size = sum(marked.run.counts("marked"))
    if not (size or marked.problem or marked.skip):
        try:  # memcheck does not log a monitor command, or a mark in a prebuilt file
            size = with_marks_as_inputs(job.subject, job.scratch, job.timeout).cases[0].secret_size
        except UndecidedError as error:
            marked.problem = str(error)
    return replace(
        marked.outcome(),
        inputs="the secrets that the program marks, on the paths that it takes",
        facts={"bytes marked secret": size},
        not_checked=(
            "whether the program marks every secret and uses each; what it marks as defined "
            "again counts as public, and uninitialised memory as secret",
        ),
    )


def _observation(error: Error) -> Observation:
    kind = Kind.BRANCH if error.kind == "UninitCondition" else Kind.ADDRESS
    if error.is_argument and error.stack:
        # memcheck gives the address that follows the system call.
        after, *callers = error.stack
        call = start_of_instruction(Site(after.module, after.address - 1))
        return Observation(kind, (call, *callers), error.what, hits=error.count)
    for site in error.stack[:1]:
        # memcheck reports the target of an indirect jump as it does an address.
        instruction = binary(site.module).instruction_at(site.address)
        if instruction and instruction.is_indirect_jump:
            kind = Kind.BRANCH
    return Observation(kind, error.stack, error.what, hits=error.count)


def _beyond_one_thread(error: Error, ran: blocks.Blocks) -> str | None:
    if error.trial is None:
        return "another process ran"
    # memcheck reports a place once, whichever threads reach it.
    if ran.other_thread:
        return "another thread ran"
    return "code that is in no file ran" if ran.in_no_file else None


def _conditions(subject: Subject, run: Run, drawn_by_constructors: int) -> Iterator[str]:
    if drawn_by_constructors:
        yield "taint took the bytes that a constructor drew at random as public"
    if trials.has_early_set_up(subject) and (
        name := blocks.random_instruction(run.blocks.unchecked)
    ):
        yield f"taint took any bytes that set-up drew with {name} as public"


def _own_client_requests(subject: Subject) -> tuple[str, ...]:
    files = (subject.harness.executable, *subject.harness.libraries.values())
    if any(_CLIENT_REQUEST.search(file.read_bytes()) for file in files):
        return ("the code makes Valgrind requests of its own, which can hide a secret from taint",)
    return ()
