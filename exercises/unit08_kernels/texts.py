"""Long strings for the checks on time."""

from math import isqrt

from grader.authoring import Draws


def random_text(rng: Draws, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def nearly_constant(rng: Draws, length: int) -> str:
    """All a, but for a few b near the end. It costs as much as aa…a, but no formula gives the answer."""
    end = length // 16
    return "a" * (length - end) + random_text(rng, "aab", end)


def nearly_constant_pair(rng: Draws, area: int) -> tuple[str, str]:
    return nearly_constant(rng, isqrt(area)), nearly_constant(rng, isqrt(area))


def text_and_excerpts(rng: Draws, letters: str, total: int) -> tuple[str, str]:
    """A long string, and a short one made of its end, its middle and its start. They have `total` letters in all."""
    part = total // 100 + 1
    text = random_text(rng, letters, total - 3 * part)
    middle = rng.randint(0, len(text) - part)
    return text, text[-part:] + text[middle : middle + part] + text[:part]
