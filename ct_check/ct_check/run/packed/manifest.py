"""What a packed runner carries about itself, and hands back with its measurements."""

from typing import Literal

from pydantic import Field

from ct_dudect.plan import Pair
from ct_reports.model import Finding, Record, Witness

FILE_NAME = "manifest.json"
RUNS = ("search", "repeat")  # of each experiment, in this order and in separate processes


class PackedExperiment(Record):
    folder: str  # of its runs in the results
    label: str
    pairs: tuple[Pair, ...] = Field(min_length=1)
    witness: Witness | None = None  # the inputs of its classes 0 and 1


class PackedControl(Record):
    function: str
    leaks: bool
    experiment: PackedExperiment


class PackedSubject(Record):
    target: str
    backend: str | None
    call: str
    code_sha256: str
    experiments: tuple[PackedExperiment, ...] = Field(min_length=1)
    controls: tuple[PackedControl, ...] = Field(min_length=2)
    unused: str | None  # which secret no sample input made it use
    finding: Finding  # what to report if it leaks; only the packing machine knows its place


class Manifest(Record):
    format: Literal[1]
    arch: str
    subjects: tuple[PackedSubject, ...] = Field(min_length=1)
