"""Sudoku's single-digit patterns, on any grid with boxes, regions or diagonals."""
