"""The one model of options.

A field here is a flag of `ct-check run` and a setting of `ct_check.check`. Its class says where it
is also a key of ct-check.toml. After a change, run scripts/generate_settings.py.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ct_check.model.arch import Arch
from ct_check.model.cpus import Cpu
from ct_check.targets.tables import Table, validate
from ct_check.targets.values import (
    Flag,
    Form,
    Group,
    Lengths,
    Paths,
    Size,
    Text,
    Texts,
    Words,
    known_cpus,
    listed,
)

DEFAULT_TIMEOUT = 600.0
COMMAND_LINE = "the command line"

WHAT, BUILD, CHECK = Group


class CallOptions(Table):
    """Keys of a [[target]]."""

    setup: Annotated[Texts, Flag(WHAT, Form.REPEATED, "a call to make first", "CALL")] = ()
    lengths: Annotated[
        Lengths,
        Flag(
            WHAT,
            Form.LENGTHS,
            "the values of a length, or a range as 0..1000",
            "NAME=N,N",
            "length",
        ),
    ] = Field(default={})
    random: Annotated[
        Size, Flag(WHAT, Form.ONE, "treat N bytes from getrandom or /dev/urandom as secret", "N")
    ] = 0


class BuildOptions(Table):
    """Keys at the top of the file, for every target, or in a [[target]], for that one."""

    sources: Annotated[
        Paths,
        Flag(
            WHAT,
            Form.POSITIONAL,
            "sources, headers, binaries, Cargo.toml, CMakeLists.txt, compile_commands.json, go.mod",
            "FILE",
        ),
    ] = ()
    libs: Annotated[Texts, Flag(WHAT, Form.REPEATED, "an installed library", "NAME", "lib")] = ()
    include: Annotated[Paths, Flag(BUILD, Form.REPEATED, "an include path", "DIR", short="-I")] = ()
    defines: Annotated[
        Texts, Flag(BUILD, Form.REPEATED, "a macro", "NAME[=VALUE]", "define", "-D")
    ] = ()
    cc: Annotated[Text | None, Flag(BUILD, Form.ONE, "the C compiler (default: gcc)")] = None
    cflags: Annotated[
        Words, Flag(BUILD, Form.WORDS, "as --cflags='-Os -mavx2' (default: -O2)", "FLAGS")
    ] = ("-O2",)
    ldflags: Annotated[Words, Flag(BUILD, Form.WORDS, "as --ldflags=-lz", "FLAGS")] = ()
    build_command: Annotated[
        Words, Flag(BUILD, Form.WORDS, "your own build, with {cc}, {cflags} and {out}", "COMMAND")
    ] = ()
    features: Annotated[Texts, Flag(BUILD, Form.COMMAS, "of a crate", "NAME,NAME")] = ()
    no_default_features: Annotated[bool, Flag(BUILD, Form.SWITCH, "of a crate")] = False
    cmake_args: Annotated[Words, Flag(BUILD, Form.WORDS, "as --cmake-args=-DFAST=ON", "FLAGS")] = ()
    within: Annotated[
        Text | None,
        Flag(
            BUILD,
            Form.ONE,
            "the CMake target, or the file or folder of a project, that has the function",
            "NAME",
        ),
    ] = None


class RunOptions(Table):
    """Keys at the top of the file, for the whole run."""

    arch: Annotated[
        tuple[Arch, ...],
        BeforeValidator(listed),
        Flag(BUILD, Form.COMMAS, f"some of {', '.join(Arch)} (default: this one)"),
    ] = ()
    cpu: Annotated[
        tuple[Literal["all"] | Cpu, ...],
        BeforeValidator(known_cpus),
        Flag(CHECK, Form.COMMAS, f"check what these would run: {', '.join(Cpu)}, or all"),
    ] = ()
    require_coverage: Annotated[
        bool,
        Flag(
            CHECK, Form.SWITCH, "exit with 3 if the environment or the CPU kept code from running"
        ),
    ] = False
    checkers: Annotated[
        Texts | None, Flag(CHECK, Form.COMMAS, "(default: {default_checkers})", "NAME,NAME")
    ] = None
    without: Annotated[
        Texts, Flag(CHECK, Form.COMMAS, "leave these checkers out", "NAME,NAME")
    ] = ()


class Request(RunOptions, BuildOptions, CallOptions):
    """All that the user asked for. The fields of this class itself have no key in the file."""

    calls: Annotated[
        Texts,
        Flag(WHAT, Form.REPEATED, "such as 'f(out[32], secret[32], public[32])'", "CALL", "call"),
    ] = ()
    config: Annotated[Path | None, Flag(WHAT, Form.ONE, "instead of ./ct-check.toml", "FILE")] = (
        None
    )
    suite: Annotated[
        str | None, Flag(WHAT, Form.ONE, "the targets that an installed package describes", "NAME")
    ] = None
    targets: Annotated[
        Texts, Flag(WHAT, Form.REPEATED, "only these; * is a wildcard", "NAME", "target")
    ] = ()
    backends: Annotated[
        Texts, Flag(WHAT, Form.REPEATED, "only these backends", "NAME", "backend")
    ] = ()
    sweep: Annotated[
        bool, Flag(BUILD, Form.SWITCH, "build with every gcc and clang found, at every level")
    ] = False
    sweep_cc: Annotated[Texts, Flag(BUILD, Form.COMMAS, "sweep these compilers", "CC,CC")] = ()
    sweep_levels: Annotated[Texts, Flag(BUILD, Form.COMMAS, "sweep these levels", "O2,Os")] = ()
    residue: Annotated[
        bool, Flag(CHECK, Form.SWITCH, "also look for secrets left behind after the call")
    ] = False
    timeout: Annotated[
        float,
        Field(gt=0, allow_inf_nan=False),
        Flag(
            BUILD,
            Form.ONE,
            f"for one checker on one target (default: {DEFAULT_TIMEOUT:g})",
            "SECONDS",
        ),
    ] = DEFAULT_TIMEOUT
    jobs: Annotated[
        int | None,
        Field(gt=0),
        Flag(BUILD, Form.ONE, "tasks at once (default: one for each core)", "N"),
    ] = None
    shard: Annotated[
        tuple[int, int] | None,
        Flag(CHECK, Form.FRACTION, "check one share of the work; see `merge`", "I/N"),
    ] = None
    options: dict[str, dict[str, Any]] = Field(default={})  # each checker's own, by its name


class CheckerOptions(BaseModel):
    """A checker's own options. Field `max_paths` of checker `symbolic` is the flag
    `--symbolic-max-paths`, and the key `max_paths` under `[symbolic]` or `[target.symbolic]`.
    Fields are int, float, str, a Literal or a list of str, with a default and a description."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @property
    def start_up_seconds(self) -> float:
        """What a job may take beyond its time limit, because its tool is slow to start."""
        return 0


class Selectable(Protocol):
    """What this layer needs to know of a checker."""

    @property
    def options(self) -> type[CheckerOptions]: ...

    @property
    def default(self) -> bool: ...


KnownCheckers = Mapping[str, Selectable]


def flags() -> dict[str, Flag]:
    """By field, in the order of --help: group by group, and --call first."""
    found = {
        name: flag
        for name, field in Request.model_fields.items()
        for flag in field.metadata
        if isinstance(flag, Flag)
    }
    order = sorted(found, key=lambda name: (list(Group).index(found[name].group), name != "calls"))
    return {name: found[name] for name in order}


def checker_flag(checker: str, key: str) -> str:
    return f"--{checker}-{key}".replace("_", "-")


def request_of(given: Mapping[str, Any]) -> Request:
    """Raises UsageError. None, or a list that is empty by default anyway, overrides nothing."""
    fields = {name: value for name, value in given.items() if value is not None}
    for name, flag in flags().items():
        if flag.form is Form.COMMAS and isinstance(fields.get(name), str):
            fields[name] = fields[name].split(",")
        is_list = flag.form in (Form.REPEATED, Form.COMMAS, Form.POSITIONAL)
        if is_list and Request.model_fields[name].default == () and not fields.get(name):
            fields.pop(name, None)
    return validate(Request, fields, COMMAND_LINE)
