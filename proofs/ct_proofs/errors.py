"""The ways in which a proof ends badly."""


class ProofError(Exception):
    """Something was not proved. The message says what, in the words of a kernel's author."""


class CounterexampleError(ProofError):
    """The routine is wrong, and the message has an input that shows it."""


class UnprovedError(ProofError):
    """The search gave up. The routine may be right or wrong."""


class SpecificationError(ProofError):
    """The specification has a mistake. The message starts with its file and line."""


class ProverFaultError(ProofError):
    """One part of the prover caught another in a mistake."""
