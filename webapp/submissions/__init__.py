"""The editor, the rules for running and submitting, and a submission's page."""
