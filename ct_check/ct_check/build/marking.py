"""Stands in for the functions by which other tools' harnesses mark secrets.

A project's own definitions give way. They are often empty, as ctgrind.c's are: it counts on a
patched Valgrind.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from ct_check.build.harness import HARNESS_SOURCES
from ct_check.build.symbols import Symbols
from ct_check.targets.target import Recipe

_POISON, _UNPOISON = "ct_harness_poison", "ct_harness_unpoison_bytes"
_IN_PROGRAMS = {
    "ct_poison": _POISON,
    "ct_unpoison": _UNPOISON,
    "__msan_poison": _POISON,
    "__msan_allocated_memory": _POISON,
    "__msan_unpoison": _UNPOISON,
}
_EVERYWHERE = {"crypto_declassify": "crypto_declassify_for_ct_check"}
_ASKS_FOR_MSAN = re.compile(rb"__has_feature\s*\(\s*memory_sanitizer")
_DEFINES_CT_POISON = re.compile(rb"(?m)^void\s+ct_poison\s*\([^)]*\)\s*\{")


def stand_ins(symbols: Symbols, recipe: Recipe) -> dict[str, str]:
    """The harness's function for each of these that the code calls or defines."""
    if recipe.written_for == "timing":
        return {}
    known = _EVERYWHERE | (_IN_PROGRAMS if recipe.written_for else {})
    used = {*symbols.undefined, *symbols.functions}
    return {name: ours for name, ours in known.items() if name in used}


def link_flags(functions: dict[str, str]) -> list[str]:
    """--wrap turns the calls of other objects, and the definition all that are left."""
    return [
        f"-Wl,--wrap={name},--defsym=__wrap_{name}={ours},--defsym={name}={ours}"
        for name, ours in functions.items()
    ]


def compile_flags(sources: Iterable[Path]) -> list[str]:
    """For a file of a program whose marks would otherwise be compiled to nothing."""
    texts = [source.read_bytes() for source in sources]
    flags = []
    if any(map(_ASKS_FOR_MSAN.search, texts)) and any(b"__msan_" in text for text in texts):
        flags += ["-include", str(HARNESS_SOURCES / "msan_feature.h")]
    if any(map(_DEFINES_CT_POISON.search, texts)):
        flags += ["-include", str(HARNESS_SOURCES / "weak_marks.h")]
    return flags
