"""How a rule says no."""


class Refused(Exception):
    """A request that breaks a rule. The message is for whoever made it, and nothing was changed."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status
