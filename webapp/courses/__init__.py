"""The home page, and a course with its settings."""
