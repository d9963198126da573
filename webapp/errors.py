"""The error that a rule raises."""


class Refused(Exception):
    """A request that breaks a rule. The message is shown to its sender, and the request is rolled back."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status
