"""`make prove`: the kernels, the instruction models, the lemmas, and the whole operations."""

from __future__ import annotations

import hashlib
import json
import textwrap
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ct25519_proofs import polygon
from ct25519_proofs.cache import Cache, meaning
from ct25519_proofs.engine.image import Image
from ct25519_proofs.kernels.catalogue import WITHOUT_ARITHMETIC, identify
from ct25519_proofs.kernels.divstep import steps_taken
from ct25519_proofs.kernels.field import P
from ct25519_proofs.limits import LIMITS
from ct25519_proofs.operations.catalogue import PUBLIC, Statement, check, statements
from ct25519_proofs.operations.mathematics import prove_lemmas
from ct_proofs.errors import ProofError
from ct_proofs.hardware.cpu import why_not_run
from ct_proofs.hardware.fuzz import Forms, forms, fuzz
from ct_proofs.machine.library import Library, Routine
from ct_proofs.machine.models import model_for
from ct_proofs.prover import prove


@dataclass
class Job:
    """Work that is done once, for all the routines whose code is the same."""

    work: Callable[[], str]  # returns a remark, or raises ProofError
    keys: list[str]
    verb: str
    subjects: list[str] = field(default_factory=list)


def run_gate(
    libraries: Sequence[Library],
    wholes: Sequence[tuple[Image, Statement]],
    cache: Cache,
    workers: int,
    out: Path | None,
) -> bool:
    jobs: dict[str, Job] = {}
    records: list[dict[str, object]] = []
    failures = 0
    for library in libraries:
        runnable = []
        for routine in library.routines:
            if routine.name in WITHOUT_ARITHMETIC:
                continue
            try:
                backend, specification = identify(routine)
                obstacle = why_not_run(model_for(routine))
                key = cache.key(specification.operation, obstacle, meaning(routine))
            except ProofError as error:
                failures += 1
                _say("FAILED", _title(routine), str(error))
                continue
            job = jobs.setdefault(key, Job(partial(_prove, routine), [key], "proved"))
            job.subjects.append(_title(routine))
            statement = specification.statement
            if obstacle:
                _say(
                    "not run", _title(routine), f"{obstacle}, so the model is not compared with it"
                )
                statement += f" The model was not compared with a CPU: {obstacle}."
            else:
                runnable.append(routine)
            records.append(
                {
                    "routine": routine.name,
                    "backend": backend,
                    "arch": routine.arch,
                    "sha256": routine.sha256,
                    "library_sha256": library.sha256,
                    "statement": statement,
                }
            )
        if job_for_forms := _fuzz_job(runnable, cache):
            jobs[job_for_forms.keys[0]] = job_for_forms
    for image, whole in wholes:
        key = cache.key(image.sha256, whole.title, whole.why_not_run)
        title = whole.title if image.arch in whole.title else f"{whole.title} ({image.arch})"
        jobs[key] = Job(partial(_prove_whole, image, whole), [key], "proved", [title])
        records.append(record(image, whole))
    if not records and not failures:
        raise ProofError("there is no assembly routine or operation to prove")
    key = cache.key("lemmas")
    jobs[key] = Job(_prove_lemmas, [key], "proved", ["the lemmas on divsteps and doubling"])
    key = cache.key("polygon")
    jobs[key] = Job(bound_divsteps, [key], "proved", ["the number of divsteps"])

    for job, (passed, remark) in _results(list(jobs.values()), cache, workers):
        failures += not passed
        for subject in job.subjects:
            _say(job.verb if passed else "FAILED", subject, remark)
    if failures:
        print(f"{failures} failed, so no list of proofs was written")
        return False
    print(f"all {len(records)} statements are proved")
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(json.dumps(records, indent=1) + "\n")
    return True


def _title(routine: Routine) -> str:
    return routine.name if routine.arch in routine.name else f"{routine.name} ({routine.arch})"


def _say(verb: str, subject: str, remark: str) -> None:
    first, _, rest = remark.partition("\n")
    print(f"{verb:<10} {subject}{': ' if first else ''}{first}", flush=True)
    if rest:
        print(textwrap.indent(rest, " " * 13), flush=True)


def _results(jobs: list[Job], cache: Cache, workers: int) -> Iterator[tuple[Job, tuple[bool, str]]]:
    pending = [job for job in jobs if job.keys[0] not in cache]
    yield from ((job, (True, "unchanged")) for job in jobs if job not in pending)
    with ProcessPoolExecutor(workers) as pool:
        for job, result in zip(pending, pool.map(_attempt, pending), strict=True):
            for key in job.keys if result[0] else []:
                cache.add(key)
            yield job, result


def _attempt(job: Job) -> tuple[bool, str]:
    try:
        return True, job.work()
    except ProofError as error:
        return False, str(error)


def _prove(routine: Routine) -> str:
    cases = len(prove(routine, identify(routine)[1]))
    return f"{cases} ways of calling it" if cases > 1 else ""


def _prove_whole(image: Image, statement: Statement) -> str:
    outcome = check(image, statement)
    proved = {each.symbol for each in statements(image)} | image.assembly
    if missing := sorted(outcome.relies_on - proved):
        raise ProofError(f"it relies on {', '.join(missing)}, which nothing proves")
    if statement.why_not_run:
        return f"not run, as {statement.why_not_run}"
    return f"and true on {outcome.runs} runs of the CPU" if outcome.runs > 1 else ""


def _prove_lemmas() -> str:
    prove_lemmas()
    return ""


def record(image: Image, statement: Statement) -> dict[str, object]:
    span, obstacle = image.find(statement.symbol), statement.why_not_run
    return {
        "routine": statement.symbol,
        "backend": statement.backend or f"every {image.arch} assembly backend",
        "arch": image.arch,
        "sha256": hashlib.sha256(image.read(span.start, len(span))).hexdigest(),
        "library_sha256": image.sha256,
        "statement": statement.text + (f" It was not run: {obstacle}." if obstacle else ""),
        "limits": LIMITS if statement.symbol in PUBLIC else (),
    }


def _fuzz_job(routines: list[Routine], cache: Cache) -> Job | None:
    if not routines:
        return None
    arch = routines[0].arch
    new = {f: example for f, example in forms(routines).items() if cache.key(arch, f) not in cache}
    keys = [cache.key(arch, form) for form in new]
    return Job(partial(_fuzz, arch, new), keys, "fuzzed", [f"the {arch} model"]) if new else None


def _fuzz(arch: str, examples: Forms) -> str:
    return f"{len(examples)} instruction forms agree with the CPU on {fuzz(arch, examples)} states"


def bound_divsteps() -> str:
    vertices = polygon.find_polygon()
    needed, taken = polygon.steps_needed(vertices, polygon.RATE, P), steps_taken()
    if taken < needed:
        raise ProofError(f"the library takes {taken} steps, but only {needed} are proved enough")
    return f"{needed} are enough, by a polygon of {len(vertices)} vertices; {taken} are taken"
