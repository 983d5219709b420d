import pytest

from ct_check.targets.calls import lay_out
from ct_check.targets.names import last_word


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("f", "f"),
        ("mac::fold<std::array<int, 4>>", "fold"),
        ("mac::Tag::operator==", "Tag"),
        ("mac::Tag::operator()", "Tag"),
        ("mac::Key::~Key", "Key"),
        ("mac::pick(int (*)(int), long) const", "pick"),
        ("<[u8; 4] as subtle::ConstantTimeEq>::ct_eq", "ct_eq"),
        ("tags::sum::<(u8, u8), 4>", "sum"),
    ],
)
def test_a_call_begins_with_its_name(name, word):
    (call,) = lay_out(f" {name} (secret[4], 1)").calls
    assert (call.function, len(call.arguments), last_word(name)) == (name, 2, word)
