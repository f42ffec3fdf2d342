"""Chains of strong and weak links: one search, run on graphs with more or fewer kinds of link."""
