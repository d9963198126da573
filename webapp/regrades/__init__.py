"""Grading an exercise's submissions again, and choosing what to keep."""
