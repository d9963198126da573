"""Checks of how cost grows."""
