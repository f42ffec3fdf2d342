"""Builds the static site: the same pages, with the package running in the browser."""
