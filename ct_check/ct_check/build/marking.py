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


def stand_ins(symbols: Symbols, recipe: Recipe) -> dict[str, str]:
    """The harness's function for each of these that the code calls or defines."""
    if recipe.written_for == "timing":
        return {}
    known = _EVERYWHERE | (_IN_PROGRAMS if recipe.written_for else {})
    used = {*symbols.undefined, *symbols.functions}
    return {name: ours for name, ours in known.items() if name in used}


def link_flags(functions: dict[str, str], defined: Symbols) -> list[str]:
    """--wrap turns the calls of objects, and a definition those of shared libraries."""
    flags = []
    for name, ours in functions.items():
        flags += [f"-Wl,--wrap={name},--defsym=__wrap_{name}={ours}"]
        flags += [] if defined.has_function(name) else [f"-Wl,--defsym={name}={ours}"]
    return flags


def compile_flags(sources: Iterable[Path]) -> list[str]:
    """Tells a program that has its marks behind a test for MemorySanitizer that it is there."""
    if any(_ASKS_FOR_MSAN.search(t) and b"__msan_" in t for t in map(Path.read_bytes, sources)):
        return ["-include", str(HARNESS_SOURCES / "msan_feature.h")]
    return []
