"""The staff's view of grades: the gradebook, its exports, overrides and the audit log's page."""
