"""The built-in course: a folder a unit, with its lesson, and in it a folder an exercise."""
