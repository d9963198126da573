"""Arguments that are more than data: opaque items, counted entries and an exercise's own guest code.

Any other argument is made of None, bool, int, float, str, bytes, Fraction, list, tuple, set and dict.
"""

from collections.abc import Callable, Iterable
from typing import Any

from grader.inputs.excerpt import guest_source
from grader.values.display import show

Arguments = tuple[Any, ...]


class Items(list[Any]):
    """A list whose items support only the six comparisons, which are counted as "comparisons".

    With `logged`, the values of each pair compared are also observed, as "pairs".
    """

    def __init__(self, values: Iterable[Any] = (), *, logged: bool = False) -> None:
        super().__init__(values)
        self.logged = logged


class Entries(list[Any]):
    """Nested lists whose numbers support only +, - and *, counted as "additions" and "multiplications"."""


class InGuest:
    """The value of `make(*arguments)`, computed in the sandbox before the call and outside its cost.

    `make` is a top-level function or class of the exercise's. Checks see `plain` in its place.
    """

    def __init__(self, make: Callable[..., Any], *arguments: Any, plain: Any = None) -> None:
        self.source, self.name = guest_source(make), make.__name__
        self.arguments, self.plain = arguments, plain

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(show(argument, 4000) for argument in self.arguments)})"


class Undecided:
    """n items whose order is made up as they are compared. The `Adversary` check makes these."""

    def __init__(self, n: int) -> None:
        self.n = n

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        return f"<{self.n} items>"
