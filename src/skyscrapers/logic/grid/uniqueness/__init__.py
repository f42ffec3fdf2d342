"""Arguments from the puzzle having one solution."""
