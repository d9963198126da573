"""What submissions add up to: the gradebook, overrides, exports and the audit log."""
