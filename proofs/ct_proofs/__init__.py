"""Proves that machine code computes what a specification says. See docs/prove.md."""

from ct_proofs.language import (
    Limb,
    Memory,
    Number,
    OneOf,
    Signed,
    limbs,
    reads,
    specification,
    updates,
    writes,
)
from ct_proofs.logic.facts import at_most, congruent, equal

__all__ = [
    "Limb",
    "Memory",
    "Number",
    "OneOf",
    "Signed",
    "at_most",
    "congruent",
    "equal",
    "limbs",
    "reads",
    "specification",
    "updates",
    "writes",
]
