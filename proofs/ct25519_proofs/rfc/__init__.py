"""Trusted: the standards, as programs. The proofs run their formulas on unknowns as well."""
