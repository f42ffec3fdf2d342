"""The formats that hold both Skyscrapers and Sudoku, one module each."""
