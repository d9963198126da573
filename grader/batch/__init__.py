"""Grading many files: a student's repository, or a whole class's folder or zip."""
