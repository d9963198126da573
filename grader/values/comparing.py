"""Comparing an answer strictly."""

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

NUMBERS = (int, float, Fraction)


def frozen(value: Any) -> Any:
    """A hashable value that is equal for equivalent containers."""
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return frozenset(map(frozen, value.items()))
    return frozenset(value) if isinstance(value, set) else value


def close(relative: float = 1e-9, absolute: float | None = None) -> Callable[[Any, Any], bool]:
    """Equality of nested values, with a tolerance where a float is expected. NaN equals nothing.

    Without `absolute`, only an expected 0 is met by anything within 1e-12.
    """

    def matches(got: Any, expected: Any) -> bool:
        got, expected = (value.tolist() if hasattr(value, "tolist") else value for value in (got, expected))
        if isinstance(expected, float):
            margin = absolute if absolute is not None else 1e-12 if expected == 0 else 0
            fits = isinstance(got, NUMBERS) and (isinstance(got, float) or -1e308 < got < 1e308)
            return fits and math.isclose(got, expected, rel_tol=relative, abs_tol=margin)
        if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
            if set(map(type, expected)) <= {int, str, bool}:
                return list(got) == list(expected)
            return len(got) == len(expected) and all(map(matches, got, expected))
        if isinstance(expected, dict) and isinstance(got, dict):
            return got.keys() == expected.keys() and all(matches(got[key], expected[key]) for key in got)
        return bool(got == expected)

    return matches


same = close()


def any_order(got: Any, expected: Any) -> bool:
    """The same items as often, in any order."""
    if not isinstance(got, list | tuple | set | frozenset):
        return False
    return Counter(map(frozen, got)) == Counter(map(frozen, expected))
