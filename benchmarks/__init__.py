"""Measure the product: `python -m benchmarks [TOPIC...]`."""
