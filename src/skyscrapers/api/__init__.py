"""The JSON API as plain functions from JSON to JSON. Nothing here knows about the server."""
