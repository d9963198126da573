"""The site: courses, submissions and grades on top of the grader. Each feature is a package."""
