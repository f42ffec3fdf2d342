"""Techniques that need only the houses, and so serve both Sudoku and Skyscrapers."""
