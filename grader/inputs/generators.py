"""Inputs that many exercises on strings need."""

from math import sqrt
from string import printable

from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws, Family

# Letters that careless code takes for the same, strips, or uses as a separator or in a pattern.
_AWKWARD = ("aAáš\U00010061", "eéE\u0301", "a \n\t\0", "a-#$|,", "a.*\\0_", "中文😀😁")
_PLAIN = ("ab", "ab", "abc", "abcd", printable)
_LONG = 100  # from here on letters take one byte, so that a memo of slices fits in the sandbox's memory


def two_strings(rng: Draws, size: int) -> Arguments:
    """Two strings of up to `size` letters: over "ab" while they are short, then with case, spaces and a wide letter."""
    alphabet = "ab" if size < 6 else "abcA 中"
    return rng.text(alphabet, size), rng.text(alphabet, size)


def related_strings(rng: Draws, size: int, alphabet: str = "") -> Arguments:
    """Two strings of up to `size` letters, and most often that many. Without `alphabet`, any characters may occur.

    They are unrelated, or one is the other after a shift or a rotation and some edits. Some have long runs.
    """
    if size < 3:
        return rng.text(alphabet[:2] or "ab", size), rng.text(alphabet[:2] or "ab", size)
    letters = alphabet or rng.choice(_PLAIN + _AWKWARD if size < _LONG else _PLAIN)
    run = rng.choice((1, 1, 1, 1 + size // 4))
    u, v = (rng.text([letter * run for letter in letters], 3 * size // run)[:size] for _ in range(2))
    if rng.randrange(3):
        shift = rng.randint(0, size // 2) if rng.randrange(3) else 0
        v = _edited(rng, u[shift:] + rng.choice((u, v))[:shift], letters)[:size]
    return rng.choice(((u, v), (v, u)))


def _edited(rng: Draws, text: str, letters: str) -> str:
    """After some deletions, insertions, replacements and swaps."""
    edits = rng.list(lambda: (rng.randint(0, len(text)), rng.randrange(4), rng.choice(letters)), 2 + len(text) // 8)
    for i, kind, letter in edits:
        pair = text[i : i + 2]
        text = text[:i] + (pair[1:], letter + pair, letter + pair[1:], pair[::-1])[kind] + text[i + 2 :]
    return text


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
