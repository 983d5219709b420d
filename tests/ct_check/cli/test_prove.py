import json

import pytest

from ct_check.cli import main
from ct_reports import files
from tests.proofs.scratch import ADD, needs_x86

pytestmark = needs_x86

SPEC = '''\
from ct_proofs import *
E, P = limbs(4), 2**255 - 19
@specification(r=writes(E), a=reads(E), b=reads(E))
def add(r, a, b):
    """r is a + b."""
    return [congruent(r, a + b, P)]
'''


@pytest.fixture
def prove(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ct_check.run.proving.fuzz", lambda *_: 0)  # the tutorial's test has it

    def prove(body=ADD, spec=SPEC):
        source = f'#include "proof_marks.h"\n.globl my_add\nmy_add:\n{body}\nret\n'
        (tmp_path / "k.S").write_text(source)
        (tmp_path / "spec.py").write_text(spec)
        status = main(["prove", "k.S", "--spec", "spec.py"])
        return status, "".join(capsys.readouterr())

    return prove


def test_a_proof_is_in_the_report_and_says_that_it_is_not_about_time(prove, tmp_path):
    assert prove()[0] == 0
    report = files.load(tmp_path / "ct-report")
    assert [(p.routine, p.statement) for p in report.proofs] == [("my_add", "r is a + b.")]
    assert "nothing about time" in report.conditions[0].text


def test_a_wrong_kernel_is_a_finding_with_its_input(prove, tmp_path):
    assert prove(ADD.replace("$38", "$37"))[0] == 1
    report = json.loads((tmp_path / "ct-report/report.json").read_text())
    [finding] = report["findings"]
    a, b, r = (int(line.split()[-1], 16) for line in finding["details"])
    assert (finding["kind"], report["proofs"]) == ("wrong-result", [])
    assert (r - a - b) % (2**255 - 19) != 0


def test_an_unknown_instruction_is_inconclusive(prove):
    status, output = prove(f"{ADD}; rdtsc")
    assert (status, "`rdtsc`: the model does not have" in output) == (3, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a + b, P", "a + c, P", "spec.py:6: name 'c' is not defined"),
        ("a + b, P", "(a + b) % P, P", "spec.py:6: unsupported operand"),
        ("a + b, P", "a * 2**-1, P", "spec.py:6: an integer is needed"),
        ("a + b, P", "a + b, 1", "spec.py:3: the modulus 1 is below 2"),
        ("congruent(r, a + b, P)", "r == a + b", "spec.py:3: a bool is not a claim"),
        ("return [", "[", "spec.py:3: the specification claims nothing"),
        ("(r, a, b):", "(r, a, b)", "spec.py:4: expected ':'"),
        ("(r, a, b):", "(r, a):", "spec.py:3: `b` must be both"),
        ("b=reads(E)", "b=E", "spec.py:3: `b` must be reads"),
        ("b=reads(E)", "b=reads(4)", "spec.py:3: a layout such as limbs(4)"),
        ("b=reads(E)", "b=reads(limbs(5)), may_alias=True", "spec.py:3: with may_alias, all"),
        ("limbs(4)", "limbs(4, below=0)", "spec.py:2: `below` must be"),
        ("def add", "def ad", "spec.py:3: the kernel has no function `ad`; it has my_add"),
        ("@spec", "# ", "spec.py: no function has the decorator"),
    ],
)
def test_a_mistake_in_a_specification_is_named_at_its_line(prove, old, new, message):
    status, output = prove(spec=SPEC.replace(old, new))
    assert (status, message in output) == (2, True), output
