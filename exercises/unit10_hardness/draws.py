"""Draws for inputs that are too large to shrink part by part."""

from grader.authoring import Draws


def in_bulk(rng: Draws) -> Draws:
    """All of its draws count as one of `rng`'s, so a failing input shrinks only in size, which is quick."""
    return Draws(rng.getrandbits(32))
