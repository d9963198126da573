"""The built-in course: one folder per unit, which holds its lesson and one folder per exercise."""
