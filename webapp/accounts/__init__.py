"""Signing in, passwords, one-time links, and the administrator's page."""
