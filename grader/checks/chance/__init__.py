"""Checks of what a theorem promises about chance."""
