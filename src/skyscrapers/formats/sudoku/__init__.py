"""The formats that hold only Sudoku, one module each."""
