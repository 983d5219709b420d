"""The names of C++ and Rust, from their symbols."""

import re
from collections.abc import Iterable

from ct_check.host import process
from ct_check.model.errors import UndecidedError

EXPOSED = ".ct_check"  # ends the symbol of a static function that the harness calls
MANGLED = re.compile(r"(?<![\w/.$])_[ZR][A-Z0-9a-z][\w.$]*\w")

_known: dict[tuple[str, bool], str] = {}


def demangle_all(symbols: Iterable[str], *, parameters: bool = False) -> dict[str, str]:
    """By symbol, for those that are mangled. Rust's hashes are left out."""
    mangled = [symbol for symbol in dict.fromkeys(symbols) if MANGLED.fullmatch(symbol)]
    if new := [symbol for symbol in mangled if (symbol, parameters) not in _known]:
        command = ["c++filt", "--no-verbose", *([] if parameters else ["--no-params"])]
        try:
            names = process.run(command, stdin="\n".join(new).encode(), timeout=120).stdout
        except UndecidedError:  # a mangled name still names the function
            return {}
        for symbol, name in zip(new, names.splitlines(), strict=False):
            _known[symbol, parameters] = re.sub(r"\[abi:\w+\]", "", name)
    return {symbol: _known.get((symbol, parameters), symbol) for symbol in mangled}


def demangled(text: str) -> str:
    """With every symbol in it as its author wrote it."""
    text = re.sub(rf"(?<=\w){re.escape(EXPOSED)}\b", "", text)
    names = demangle_all(MANGLED.findall(text))
    return MANGLED.sub(lambda found: names.get(found[0], found[0]), text)
