"""A scene as characters for a terminal."""
