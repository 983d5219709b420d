"""Trusted: runs compiled code on unknowns, and decides questions about the results."""
