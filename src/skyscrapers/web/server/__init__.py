"""The HTTP server behind `skyscrapers serve`."""
