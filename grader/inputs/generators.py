"""Inputs that many exercises on strings need."""

from math import sqrt

from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws, Family


def two_strings(rng: Draws, size: int) -> Arguments:
    """Two strings of up to `size` letters: over "ab" while they are short, then with case, spaces and a wide letter."""
    alphabet = "ab" if size < 6 else "abcA 中"
    return rng.text(alphabet, size), rng.text(alphabet, size)


def string_pairs(alphabet: str = "abcdefgh", *rest: object) -> dict[str, Family]:
    """Families of two random strings in three shapes, sized by nm. `rest` are the arguments that follow."""

    def shaped(ratio: float) -> Family:
        def pair(rng: Draws, area: int) -> Arguments:
            n, m = round(sqrt(area / ratio)), round(sqrt(area * ratio))
            return rng.text(alphabet, n, n), rng.text(alphabet, m, m), *rest

        return pair

    return {
        "strings of equal length": shaped(1),
        "a short and a long string": shaped(4),
        "a long and a short string": shaped(1 / 4),
    }
