"""Made-up reports. Each builder gives a plausible record, and takes the fields to change."""

import hashlib
import math

from ct_reports import model
from ct_reports.verdict import overall

CHECKERS = ("taint", "symbolic", "trace", "timing")
BUILD = "gcc -O2"
HOSTILE = (
    """</pre></title><script>alert(1)</script><img src=x onerror=alert(1)>"' onclick="x &amp; """
    "]]> --> {{7*7}} [bold] ![link](x) {0} *a* _b_ ~~c~~ `d` ``` | # \\"
    "\x1b[2J\x07\x00\x9b\r\u202e\udc80\n::error::forged\n```\n# heading"
)


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def result(**changes):
    fields = {
        "target": "compare",
        "backend": None,
        "checker": "taint",
        "verdict": "clean",
        "build": BUILD,
        "arch": "x86_64",
        "summary": "no branch or address depended on the secret",
        "complete": changes.get("verdict") in (None, "clean", "leak"),
        "call": "compare(out[32], secret[32], public[32])",
        "code_sha256": digest(changes.get("build", BUILD)),
        "inputs": "every secret, and every public input",
        "facts": {"instructions": 412_345, "trace digest": digest("trace")},
        "controls": ("planted_branch", "safe_branch"),
        "seconds": 1.25,
    }
    return model.Result(**fields | changes)


def occurrence(target="compare", backend=None, build=BUILD):
    return model.Occurrence(target=target, backend=backend, build=build)


def finding(**changes):
    source = ["    for (size_t i = 0; i < 32; i++)", "        if (secret[i] != pub[i])", "    }"]
    fields = {
        "status": "open",
        "kind": "branch",
        "file": "src/kernel.c",
        "line": 7,
        "function": "compare",
        "checkers": ("taint",),
        "builds": (BUILD,),
        "witness": model.Witness(
            public="00" * 32, secrets=("00" * 32, "01" + "00" * 31), replayed="on this CPU"
        ),
        "fingerprint": digest("finding")[:16],
        "message": "a branch depends on a secret",
        "details": ("taint: a conditional jump depends on the secret",),
        "hint": "gather the differences with OR, and compare once",
        "occurrences": (occurrence(),),
        "source": [model.SourceLine(number=n, text=text) for n, text in enumerate(source, 6)],
        "disassembly": ("movzbl (%rdx,%rcx),%eax", "cmp %al,(%rsi,%rcx)", "jne 0x28"),
        "stack": [
            model.Frame(module="k.so", address=0x1120, function="compare", file="k.c", line=7)
        ],
        "reproduce": ("ct-check", "run", "src/kernel.c", "--call", "compare(secret[32])"),
    }
    return model.Finding(**fields | changes)


def member(number, **changes):
    """One of the inner places under the line of `finding`."""
    inner = model.InnerPlace(module="libbig.so", function=f"mpi_{number}", offset=16)
    fields = {"inner": inner, "fingerprint": f"member {number}", "groups": ("group",)}
    return finding(**fields | changes)


def not_run(**changes):
    fields = {
        **dict(occurrence()),
        "code": [model.CodePlace(file="k.c", line=9), model.CodePlace(function="soft")],
        "decided_at": model.CodePlace(file="k.c", line=8, function="compare"),
        "causes": ("getenv",),
        "entry": "h+0x9",
    }
    return model.NotRun(**fields | changes)


def missed(**changes):
    fields = {
        "build": BUILD,
        "code_sha256": digest(BUILD),
        "not_entered": [model.CodePlace(file="k.c", line=40, function="forgotten")],
        "unreached": [model.Unreached(function="f", file="k.c", lines=(3, 4), instructions=6)],
    }
    return model.Missed(**fields | changes)


def timing(shift=0, **changes):
    def bell(middle):
        return [int(9000 * math.exp(-(((n - middle) / 5) ** 2))) for n in range(64)]

    fields = {
        "cpu": "Sample CPU",
        "state": "measured",
        "verdict": "leak" if shift else "clean",
        "summary": "the classes differ" if shift else "none above 40 cycles",
        "machine": {"governor": "performance", "SMT": "on"},
        "measurements": 200_000,
        "max_t": 2.5 + 9 * shift,
        "threshold": 10,
        "histogram": model.Histogram(
            edges=range(70_000, 71_625, 25), fixed=bell(20), random=bell(20 + shift)
        ),
        "t_curve": [(n * 5000, 2 + math.sin(n) / 2 + shift * n**0.5) for n in range(1, 41)],
    }
    return model.Timing(**fields | changes)


def build(name=BUILD, **changes):
    fields = {
        "name": name,
        "arch": "x86_64",
        "compiler": "gcc 12.2.0",
        "flags": ("-O2",),
        "code_sha256": digest(changes.get("same_code_as") or name),
        "sources": [model.FileHash(path="src/kernel.c", sha256=digest("source"))],
        "binaries": [model.FileHash(path="k.so", sha256=digest("binary"))],
    }
    return model.Build(**fields | changes)


def provenance(**changes):
    fields = {
        "created": "2026-01-02T03:04:05Z",
        "command": ("ct-check", "run"),
        "commit": digest("commit")[:40],
        "dirty": False,
        "cpu": "Sample CPU",
        "tools": {"valgrind": "3.19.0"},
    }
    return model.Provenance(**fields | changes)


def report(results=None, findings=(), **changes):
    results = [result()] if results is None else results
    fields = {
        "verdict": overall(results, findings, shard=changes.get("shard")),
        "results": results,
        "findings": findings,
        "builds": [build()],
        "provenance": provenance(),
    }
    return model.Report(**fields | changes)


def leaky(**changes):
    """One leak, in a finding with these changes."""
    return report([result(verdict="leak")], [finding(**changes)])


def full():
    """A report that uses nearly every record of the model."""
    old = finding(fingerprint="old", line=30)
    gap = model.Unreached(function="compare", file="k.c", lines=(3, 4, 5, 9), instructions=6)
    missing = model.Timing(cpu="N1", state="missing", verdict="inconclusive", summary="no results")
    rows = [timing(4, size=100, interval=(90, 110)), missing]
    return report(
        [
            result(verdict="leak"),
            result(checker="timing", verdict="leak", timing=rows),
            result(checker="symbolic", verdict="inconclusive", summary="too many paths"),
            result(checker="trace", verdict="skipped", summary="no tracer for this CPU"),
            result(backend="portable", build="gcc -O0"),
        ],
        [
            finding(baseline="new", compiler_introduced=True, hits=1000),
            finding(status="waived", reason="public by design", fingerprint="w", line=12),
            finding(status="cleared", reason="proved harmless", fingerprint="c", kind="address"),
            finding(
                **dict.fromkeys(("file", "line", "function", "witness")),
                **dict.fromkeys(("source", "disassembly", "stack"), ()),
                kind="timing",
                checkers=("timing",),
                fingerprint="t",
                baseline="known",
            ),
        ],
        builds=[
            build(sweep=("gcc", "-O2")),
            build("gcc -O0", sweep=("gcc", "-O0")),
            build("gcc -O3", sweep=("gcc", "-O3"), same_code_as=BUILD),
        ],
        not_checked=("lengths other than 32",),
        warnings=("Valgrind ran other functions than the CPU",),
        coverage=[
            model.Coverage(**dict(occurrence()), instructions=60, reached=54, unreached=[gap])
        ],
        declassifications=[model.Declassification(file="k.c", line=2, reason="the tag is sent")],
        waivers=[
            model.Waiver(match="k.c", reason="public by design", findings=1),
            model.Waiver(match="gone.c", reason="long ago", findings=0),
        ],
        proofs=[
            model.Proof(
                routine="fe_mul",
                backend="x86_64_adx",
                arch="x86_64",
                sha256=digest("routine"),
                library_sha256=digest("binary"),
                statement="r = a b mod p",
            )
        ],
        baseline=model.Baseline(
            created="2026-01-01T00:00:00Z",
            commit=digest("earlier")[:40],
            fixed=[old],
            not_looked_for=[old],
            vanished=("verify",),
        ),
    )


def grouped():
    """A report with the records that `full` lacks: inner places, and limits beside the verdict."""
    inner = model.InnerPlace(module="libbig.so", function="mpi", file="mpi.c", line=3)
    known = model.KnownGroup(fingerprint="group", location="k.c:7", places=2)
    update = {
        "findings": (*full().findings, member(0), member(1, inner=inner), member(2, line=8)),
        "not_run": (not_run(),),
        "missed": (missed(),),
        "conditions": (model.Condition(**dict(occurrence()), text="aligned buffers"),),
        "baseline": full().baseline.model_copy(update={"groups": (known,)}),
    }
    return full().model_copy(update=update)


def measured(**changes):
    """A branch, and a timing finding with these changes that was measured with its witness."""
    fields = {
        **dict.fromkeys(("source", "disassembly", "stack"), ()),
        "kind": "timing",
        "message": "the running time depends on a secret",
        "checkers": ("timing",),
        "fingerprint": "slow",
        "caused_by": finding().fingerprint,
        "details": ("timing: secret A takes 50 cycles more",),
    }
    results = [result(verdict="leak"), result(checker="timing", verdict="leak", timing=[timing(4)])]
    return report(results, [finding(**fields | changes), finding()])


def hostile(text=HOSTILE):
    """The grouped report, with this text after each of its free strings."""
    fixed = {"verdict", "status", "kind", "state", "baseline"}

    def spoiled(node, key=None):
        if isinstance(node, dict):
            return {key: spoiled(value, key) for key, value in node.items()}
        if isinstance(node, tuple):
            return [spoiled(value) for value in node]
        return node + text if isinstance(node, str) and key not in fixed else node

    return model.Report.model_validate(spoiled(grouped().model_dump()))


def large(size=1000):
    """So many results and as many findings. A quarter of the results have timing plots."""
    results, findings = [], []
    for n in range(size):
        target, checker = f"target_{n // 4}", CHECKERS[n % 4]
        rows = [timing(4)] if checker == "timing" else []
        results.append(result(target=target, checker=checker, verdict="leak", timing=rows))
        findings.append(
            finding(
                file=f"src/file_{n}.c",
                fingerprint=digest(str(n))[:16],
                checkers=(checker,),
                occurrences=(occurrence(target),),
            )
        )
    return report(results, findings)
