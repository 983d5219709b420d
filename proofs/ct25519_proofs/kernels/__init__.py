"""Trusted: what each assembly routine must compute."""
