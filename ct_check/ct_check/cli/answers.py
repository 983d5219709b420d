"""What `ct-check verify` says of each thing that it compares."""

from dataclasses import dataclass
from enum import StrEnum


class State(StrEnum):
    SAME = "same"
    REPLAYED = "replayed"
    NOTE = "note"
    UNKNOWN = "unknown"
    DIFFERS = "differs"


@dataclass(frozen=True)
class Answer:
    state: State
    text: str
