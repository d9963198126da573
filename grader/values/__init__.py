"""Answers: reading, comparing and showing them."""
