"""Assignments, their deadlines, and exceptions to them."""
