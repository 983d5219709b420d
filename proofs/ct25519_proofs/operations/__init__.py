"""Trusted: the statements about compiled functions, and their contracts for callers.

Each module has a function's proof, which runs its code on unknowns, beside its contract, which
stands in for that code in the proofs of its callers.
"""
