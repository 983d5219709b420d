"""Gives C++ and Rust functions the names that their authors wrote, all over a report.

This comes last, as fingerprints and stored waivers were made from the symbols.
"""

from typing import Any, TypeVar

from pydantic import BaseModel

from ct_check.binary.demangle import EXPOSED, MANGLED, demangle_all, demangled

# What the user typed, or must type again.
_VERBATIM = frozenset(
    {"target", "call", "command", "reproduce", "match", "source", "path", "flags", "case"}
)

RecordT = TypeVar("RecordT", bound=BaseModel)


def readable(record: RecordT) -> RecordT:
    text = record.model_dump_json()
    if not demangle_all(MANGLED.findall(text)) and EXPOSED not in text:
        return record
    return type(record).model_validate(_readable(record.model_dump()))


def _readable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: it if key in _VERBATIM else _readable(it) for key, it in value.items()}
    if isinstance(value, tuple | list):
        return tuple(map(_readable, value))
    return demangled(value) if type(value) is str else value
