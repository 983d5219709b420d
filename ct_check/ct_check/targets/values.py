"""The types of value that an option can have, and how each is written as a flag."""

import os
import re
import shlex
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, StrictInt, StringConstraints, TypeAdapter

from ct_check.model.cpus import Cpu
from ct_check.targets.calls import MAX_BYTES, NAME
from ct_check.targets.names import SYMBOL


class Form(Enum):
    """How a value is written on the command line."""

    SWITCH = auto()  # --sweep
    ONE = auto()  # --cc clang
    REPEATED = auto()  # --lib a --lib b
    COMMAS = auto()  # --arch a,b
    WORDS = auto()  # --cflags='-Os -g'
    LENGTHS = auto()  # --length a=1,2 --length b=3
    FRACTION = auto()  # --shard 1/4
    POSITIONAL = auto()  # a.c b.c


class Group(StrEnum):
    """The headings of --help, in order."""

    WHAT = "what to check"
    BUILD = "how to build"
    CHECK = "how to check"


@dataclass(frozen=True)
class Flag:
    """Annotates a field of options.py."""

    group: Group
    form: Form
    help: str
    metavar: str | None = None
    name: str | None = None  # where it is not the field's own
    short: str | None = None

    def spelling(self, field: str) -> str:
        return "--" + (self.name or field).replace("_", "-")


def listed(value: object) -> object:
    """One value stands for a list of one."""
    return [value] if isinstance(value, str | int | os.PathLike) else value


def known_cpus(value: object) -> object:
    names = listed(value)
    for name in names if isinstance(names, list | tuple) else ():
        if name not in (*Cpu, "all"):
            raise ValueError(f"unknown CPU `{name}`; choose from {', '.join(Cpu)}, or all")
    return names


def _split(value: object) -> object:
    return shlex.split(value) if isinstance(value, str) else value


def _path(value: object) -> object:
    return value if isinstance(value, os.PathLike) else _TEXT.validate_python(value)


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^[^\x00]*$")]
_TEXT: TypeAdapter[str] = TypeAdapter(Text)
Texts = Annotated[tuple[Text, ...], BeforeValidator(listed)]
Paths = Annotated[tuple[Annotated[Path, BeforeValidator(_path)], ...], BeforeValidator(listed)]
# Split as a shell would, and never run by one.
Words = Annotated[tuple[Text, ...], BeforeValidator(_split)]
Symbol = Annotated[str, StringConstraints(pattern=f"^{SYMBOL}$")]
Size = Annotated[StrictInt, Field(ge=0, le=MAX_BYTES)]
_SIZE: TypeAdapter[int] = TypeAdapter(Size)


def _length(value: object) -> int | str:
    if not isinstance(value, str):
        return _SIZE.validate_python(value)
    ends = re.fullmatch(r"([0-9]{1,9})\.\.([0-9]{1,9})", value)
    if not ends or not int(ends[1]) <= int(ends[2]) <= MAX_BYTES:
        raise ValueError(
            f"`{value}` is not a range like 0..1000, that goes up to at most {MAX_BYTES}"
        )
    return value


Length = Annotated[int | str, BeforeValidator(_length)]  # a number, or a range as "0..1000"
Lengths = dict[
    Annotated[str, StringConstraints(pattern=f"^{NAME}$")],
    Annotated[tuple[Length, ...], BeforeValidator(listed), Field(min_length=1)],
]
