"""Checks certificates a second time, in HOL Light."""
