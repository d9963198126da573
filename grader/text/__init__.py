"""Small helpers for the text that people read and bring."""
