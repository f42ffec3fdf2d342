"""Fish: some houses that need a value, and as many others that hold all their places for it."""
