"""Puzzles as text: one module a format, and `registry` to list them."""
