"""The name that a call begins with: a symbol, or a qualified name of C++ or Rust."""

import re

SYMBOL = r"[A-Za-z_][A-Za-z0-9_.$]*"
_PART = re.compile(rf"operator\s*(\(\)|\[\]|[-+*/%^&|~!=<>]+)|{SYMBOL}|::~?")
_CLOSING = {"<": ">", "(": ")"}


def leading_name(call: str) -> str:
    """Such as `f`, `mac::equal<32>`, `<[u8] as Eq>::eq`, or the overload `f(int, long)`."""
    text, end = call.lstrip(), 0
    while True:
        if part := _PART.match(text, end):
            end = part.end()
        elif closed := _after_brackets(text, end, "<"):
            end = closed
        else:
            break
    closed = _after_brackets(text, end, "(") if end else None
    if closed and (rest := re.match(r"(\s*const)?(?=\s*\()", text[closed:])):
        end = closed + rest.end()
    return text[:end]


def _after_brackets(text: str, start: int, opening: str) -> int | None:
    if not text.startswith(opening, start):
        return None
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] == opening) - (text[at] == _CLOSING[opening])
        if depth == 0:
            return at + 1
    return None


def is_qualified(name: str) -> bool:
    """Whether it can be no symbol's name as it stands."""
    return not re.fullmatch(SYMBOL, name)


def without_parameters(name: str) -> tuple[str, str]:
    """`f(int) const` as `f` and `(int) const`."""
    plain = leading_name(name)
    return plain, name[len(plain) :]


def without_generics(name: str) -> str:
    while (shorter := re.sub(r"(::)?<[^<>]*>", "", name)) != name:
        name = shorter
    return name


def last_word(name: str) -> str:
    """What a source file that defines the function must contain."""
    plain = without_generics(without_parameters(name)[0].partition("::operator")[0])
    return re.findall(r"\w+", plain or name)[-1] if re.search(r"\w", plain or name) else name
