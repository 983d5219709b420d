"""Guesses calls from the text of functions whose parameters are all bytes and integers.

An input is taken for a secret unless its name says otherwise, since the other mistake hides leaks.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_USUAL_SIZE = 32
_LARGEST_FILE = 1 << 20
_PUBLIC = re.compile(r"(?i)pub|^pk$|peer|^iv$|^aa?d$|^info$|label")
_LENGTH = re.compile(r"(?i)len|size|count|^n$")
_OUTPUT = re.compile(r"(?i)out|^dst|^dest|result")
_NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|(?m:^[ \t]*#[^\n]*)', re.DOTALL)
_C_PARAMETER = re.compile(
    r"(?:const )?(?:std::)?(?P<type>unsigned char|void|size_t|int|unsigned|u?int(?P<bits>\d+)_t)"
    r"(?: const)? ?(?P<star>\* ?)?(?:(?:__)?restrict )?(?P<name>\w+)(?P<array>\[(?P<count>\d*)\])?"
)
_RUST_PARAMETER = re.compile(
    r"(?:mut )?(?P<name>\w+): (?:&(?P<mut>mut )?)?"
    r"(?:(?P<array>\[u8(?:; (?P<count>\d+))?\])|[ui](?P<bits>8|16|32|64)|usize)"
)


class _Parameter(NamedTuple):
    name: str
    size: int | None  # of a buffer; None for an integer
    bits: int = 64
    is_writable: bool = False


def has_main(file: Path) -> bool:
    return bool(re.search(r"\bint\s+main\s*\(", _code(file)))


def of_c(file: Path) -> Iterator[str]:
    """Or of C++. A source's static functions are reached through the others."""
    for scope, head in _blocks(_code(file), r"namespace (\w+)|extern"):
        found = re.search(r"(?<![:\w])(\w+) ?\(([^()]*)\)( noexcept)?$", head)
        is_hidden = re.search(r"\btemplate\b", head) or ("static " in head and ".c" in file.suffix)
        if found and not is_hidden:
            parameters = [_c_parameter(each.strip()) for each in found[2].split(",")]
            yield from _call([*scope, found[1]], parameters)


def of_rust(file: Path) -> Iterator[str]:
    """Of a crate's root, and of the public modules that it declares."""
    crate = file.parent.with_name("Cargo.toml") if file.parent.name == "src" else None
    if file.name == "lib.rs" and crate:
        name = re.search(r'(?ms)^\[lib\][^[]*?^name = "(.*?)"', _text(crate))
        name = name or re.search(r'(?m)^name = "(.*?)"', _text(crate))
        yield from _of_module(file, [name[1].replace("-", "_")] if name else [])
    elif "src" not in file.parts[-3:]:
        yield from _of_module(file, [])


def _of_module(file: Path, path: Sequence[str]) -> Iterator[str]:
    code = re.sub(r"(\[\w+); (\w+\])", r"\1| \2", _code(file))  # so that `;` ends an item
    for scope, head in _blocks(code, r"pub mod (\w+)"):
        if found := re.search(r"\bpub (?:const )?fn (\w+) ?\(([^()]*?),? ?\)", head):
            texts = found[2].replace("|", ";").split(",")
            yield from _call([*path, *scope, found[1]], [_rust_parameter(t.strip()) for t in texts])
    folder = file.parent if file.name in ("lib.rs", "mod.rs") else file.with_suffix("")
    for module in re.findall(r"(?m)^pub mod (\w+);", code):
        for child in (folder / f"{module}.rs", folder / module / "mod.rs"):
            yield from _of_module(child, [*path, module])


def _blocks(code: str, scope: str) -> Iterator[tuple[list[str], str]]:
    """What stands before each `{` that lies in scopes alone, with their names."""
    opened: list[re.Match[str] | None] = []
    for text, end in re.findall(r"([^{};]*)([{};])", code + ";"):
        head = " ".join(text.split())
        if end == "{":
            if all(opened):
                yield [each[1] for each in opened if each and each[1]], head
            opened.append(re.search(f"(?:{scope})$", head))
        elif end == "}":
            del opened[-1:]


def _c_parameter(text: str) -> _Parameter | None:
    if not (found := _C_PARAMETER.fullmatch(text)):
        return None
    bits = int(found["bits"] or (64 if found["type"] == "size_t" else 32))
    if not (found["star"] or found["array"]):
        return _Parameter(found["name"], None, bits)
    item = 1 if found["type"] in ("unsigned char", "void") else bits // 8
    size = item * int(found["count"] or _USUAL_SIZE)
    return _Parameter(found["name"], size, is_writable="const" not in text.split())


def _rust_parameter(text: str) -> _Parameter | None:
    if not (found := _RUST_PARAMETER.fullmatch(text)):
        return None
    size = int(found["count"] or _USUAL_SIZE) if found["array"] else None
    return _Parameter(found["name"], size, int(found["bits"] or 64), bool(found["mut"]))


def _call(path: Sequence[str], parameters: Sequence[_Parameter | None]) -> Iterator[str]:
    arguments = [_argument(each) for each in parameters if each]
    if all(parameters) and any(each.startswith("secret") for each in arguments):
        yield f"{'::'.join(path)}({', '.join(arguments)})"


def _argument(parameter: _Parameter) -> str:
    role = "public" if _PUBLIC.search(parameter.name) else "secret"
    if parameter.size is None:
        return str(_USUAL_SIZE) if _LENGTH.search(parameter.name) else f"{role}:u{parameter.bits}"
    is_output = parameter.is_writable and _OUTPUT.search(parameter.name)
    return f"{'out' if is_output else role}[{parameter.size}]"


def _code(file: Path) -> str:
    return _NOT_CODE.sub(" ", _text(file))


def _text(file: Path) -> str:
    with suppress(OSError), file.open(encoding="utf-8-sig", errors="replace") as opened:
        return opened.read(_LARGEST_FILE)
    return ""
