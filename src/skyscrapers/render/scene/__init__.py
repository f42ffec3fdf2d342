"""What a picture shows, before any writer has drawn it."""
