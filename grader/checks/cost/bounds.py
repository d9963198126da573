"""The bounds that cost is held to."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2


@dataclass(frozen=True)
class Bound:
    """A function of one size, up to a constant. For two parameters, make the size their product or sum."""

    label: str
    of: Callable[[int], float]
    variable: str = "n"


def constant(variable: str = "n") -> Bound:
    return Bound("1", lambda size: 1, variable)


def linear(variable: str = "n") -> Bound:
    return Bound(variable, lambda size: size, variable)


def n_log_n(variable: str = "n") -> Bound:
    size = variable if variable.isalpha() else f"({variable})"
    return Bound(f"{size} log {size}", lambda n: n * log2(max(n, 2)), variable)


def power(exponent: float, variable: str = "n") -> Bound:
    size = variable if variable.isalpha() else f"({variable})"
    raised = {2: "²", 3: "³", 4: "⁴", 5: "⁵"}.get(exponent, f"^{exponent:g}")  # type: ignore[call-overload]
    return Bound(f"√{size}" if exponent == 0.5 else size + raised, lambda n: n**exponent, variable)
