"""What a sandbox offers the rest of the grader. Budgets and costs are in steps: units of WebAssembly fuel."""

from collections.abc import Callable
from typing import Literal, Protocol

QUESTION_STEPS = 100_000  # what a question to the judge takes from a budget, so that a budget bounds them too
STEPS_A_NANOSECOND = 5  # where the meter is CPU time
LIBRARIES = {"wasm": "the standard library", "numpy": "numpy and the standard library"}

Reason = Literal["steps", "system", "crash", "collisions"]


class Stopped(Exception):
    """The instance is lost: it used up its budget, reached for the operating system, broke down, or sent a slow set."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Instance(Protocol):
    def request(self, message: str, budget: int, answer: Callable[[str], str]) -> tuple[str, int]:
        """The guest's reply and the steps taken, questions included. `answer` serves those. Raises Stopped."""

    def close(self) -> None: ...


class Runtime(Protocol):
    build: str  # names the guest's build; costs repeat exactly only within one
    repeatable: bool  # whether steps are counted, or else estimated from CPU time
    libraries: str  # what a student may import, as words in a sentence

    def start(self) -> Instance:
        """A fresh interpreter that no student's code has touched."""
