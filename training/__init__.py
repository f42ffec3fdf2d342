"""Draws pictures of puzzles, and trains the networks of `skyscrapers.pictures` on them."""
