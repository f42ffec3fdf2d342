"""Exit statuses. With several puzzles the highest applies."""

DONE = 0
NOT_UNIQUE = NOT_CORRECT = 1
BAD_INPUT = 2
OUT_OF_TIME = 3
# What a shell reports for a program that SIGINT or SIGPIPE stopped.
INTERRUPTED = 130
PIPE_CLOSED = 141

OF_VERDICT = {"unique": DONE, "multiple": NOT_UNIQUE, "none": NOT_UNIQUE, "unknown": OUT_OF_TIME}
