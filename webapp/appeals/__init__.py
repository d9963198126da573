"""Requests for a review, their answers, and replaying a grade."""
