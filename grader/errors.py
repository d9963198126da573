"""What can go wrong outside a check. Each message is written for the person who can fix it."""


class UsageError(Exception):
    """The caller asked for something that does not exist, such as an unknown exercise."""


class SubmissionError(Exception):
    """The student's file is not source code that can be read."""


class ExerciseError(Exception):
    """An author's mistake, with its file, line and cause."""


class SandboxError(Exception):
    """The sandbox cannot run here."""
