"""The pages: their HTML, scripts and styles."""
