"""Calls Rust functions from a generated crate, which depends on the user's."""
