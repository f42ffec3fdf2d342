"""A scene as shapes, and shapes as SVG or PDF."""
