"""The rules that a puzzle may add to "every row and column holds each height once".

A rule adds houses, gives the clues a meaning, or says which values cells may take.
"""
