"""Compares the merged verdict of taint and symbolic with the ground truth, a batch at a time."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from elftools.elf.elffile import ELFFile

import ct_check
from ct_check.run import schedule
from ct_reports.verdict import overall
from tests.ct_check.generator import ground_truth, machines, programs, statements
from tests.ct_check.generator.programs import Program, Varies

PRELUDE = statements.PRELUDE + programs.PRELUDE
_SECONDS = 15  # for one checker on one program
WRONG = ("false clean", "missed site", "false leak")


@dataclass(frozen=True)
class Setting:
    arch: str
    compiler: str
    level: str
    cpus: tuple[str, ...] = ()  # with these, the programs dispatch on CPUID
    loops: bool = False  # the programs are those of loops.py
    extensions: str = ""  # of RISC-V, as -march spells them

    @property
    def machine(self):
        return machines.machine(self.arch, self.extensions)

    def __str__(self):
        return " ".join([self.arch + self.extensions, self.compiler, self.level, *self.cpus])


@dataclass(frozen=True)
class Judged:
    program: Program
    judgement: str  # "clean", "leak", one of WRONG, or "inconclusive" and the truth
    said: tuple[str, ...]  # by the checkers


def judge(seeds, setting):
    kinds = [Varies.CPU] if setting.cpus else programs.ON_ONE_CPU
    kinds = [Varies.LOOPS] if setting.loops else kinds
    written = [programs.program(seed, kinds) for seed in seeds]
    with tempfile.TemporaryDirectory() as name:
        code, truth = compile_with_truth(written, setting, Path(name))
        report, harmless = _check(written, code, setting, Path(name))
    for program in written:
        results = [each for each in report.results if each.target == program.name]
        findings = [
            finding
            for finding in report.findings
            if any(each.target == program.name for each in finding.occurrences)
        ]
        verdict, leaks = overall(results, findings), truth[program.name]
        if leaks and verdict == "clean":
            judgement = "false clean"
        elif leaks & harmless[program.name]:
            judgement = "missed site"
        elif verdict == "inconclusive":
            judgement = f"inconclusive, {'leaking' if leaks else 'safe'}"
        else:
            judgement = "false leak" if verdict == "leak" and not leaks else str(verdict)
        said = [f"{each.checker}: {each.summary}" for each in results]
        said += [finding.reason for finding in findings if finding.reason]
        yield Judged(program, judgement, tuple(dict.fromkeys(said)))


def compile_with_truth(written, setting, folder):
    """The object for the checkers, and each program's leaking sites in it."""
    machine, family = setting.machine, setting.compiler
    source = folder / "programs.c"
    source.write_text(PRELUDE + machine.helpers + "".join(each.source for each in written))
    flags = [setting.level, "-w", "-ffreestanding"]
    flags += ["-DCT_CHECK", f"-I{Path(ct_check.__file__).with_name('include')}"]
    assembly = machine.compile(family, folder / "programs.s", "-S", *flags, source)
    labelled, logging = ground_truth.rewrite(machine, assembly.read_text())
    assembly.write_text(labelled)
    code = machine.compile(family, folder / "programs.o", "-c", assembly)
    return code, ground_truth.leaks(machine, family, logging, written, folder)


def _check(written, code, setting, folder):
    """The report, and for each program the sites that were proved harmless on every CPU."""
    config = folder / "ct-check.toml"
    config.write_text(
        "".join(f"[[target]]\nsetup = {json.dumps(p.setup)}\ncall = '{p.call}'\n" for p in written)
    )
    harmless = {}
    examine = schedule.examine

    def examine_and_look(*arguments):
        evidence = examine(*arguments)
        harmless.update(_harmless_sites(evidence))
        return evidence

    cpus = {"cpu": setting.cpus} if setting.cpus else {}
    with patch.object(schedule, "examine", examine_and_look):
        report = ct_check.check(
            code,
            config=config,
            arch=[setting.arch],
            checkers=setting.machine.checkers,
            jobs=1,
            timeout=_SECONDS,
            **cpus,
        )
    return report, harmless


def _harmless_sites(evidence):
    executable = evidence[0].subject.harness.executable
    with executable.open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".symtab").iter_symbols()
        labels = {s["st_value"]: s.name[4:] for s in symbols if s.name.startswith("site")}
    found = {}
    for each in evidence:
        proved = each.outcomes["symbolic"].harmless
        addresses = {site.address for site in proved if site.module == executable}
        sites = {int(labels[address]) for address in addresses & labels.keys()}
        name = each.subject.target.name
        found[name] = found.get(name, sites) & sites
    return found
