"""The proofs of the library: a user of ct_proofs, outside the wheel. See docs/proofs.md."""
