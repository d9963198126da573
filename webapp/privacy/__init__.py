"""Exporting what is held on a person, and erasing a person or a course."""
