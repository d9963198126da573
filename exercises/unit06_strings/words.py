"""Strings for the exercises of this unit: of any characters, and up to the length that a statement allows."""

from grader.authoring import Draws

# Letters that differ only in case, that look like nothing, that `re` treats specially, or that take several bytes.
AWKWARD = "abA .*\\(#\n\0é中😀"
CHARACTERS = "".join(dict.fromkeys([*AWKWARD, *map(chr, range(128)), *"Éß§¶ÿ€\u0301\uffff\U0010ffff"]))


def alphabet(rng: Draws, size: int, most: int = 26) -> str:
    """Up to `most` different letters, and more often a few. Small inputs have only a and b."""
    if size < 6:
        return "ab"
    count = rng.choice((2, 3, 5, most))
    return "".join(dict.fromkeys(rng.text(rng.choice((AWKWARD, CHARACTERS)), count, count)))


def word(rng: Draws, letters: str | list[str], size: int, longest: int) -> str:
    """Up to `size` letters, except that the sizes from 17 to 20 rise steeply, to the length `longest`."""
    most = size if size <= 16 else round(16 * (longest / 16) ** ((size - 16) / 4))
    return rng.text(letters, most)[:most]


def long_word(rng: Draws, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def periodic(block: str, length: int) -> str:
    return (block * (length // len(block) + 1))[:length]


def flawed(w: str, position: int) -> str:
    """With another letter at this position."""
    return w[:position] + ("b" if w[position] == "a" else "a") + w[position + 1 :]
