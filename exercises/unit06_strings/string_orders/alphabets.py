"""Inputs over alphabets that are mostly not in the order of their character codes."""

from grader.authoring import Arguments, Draws

ALPHABETS = ("ab", "ba", "cab", "x", "bBaA 0é", "qwertyuiopasdfghjklzxcvbnm")
PAIRS = [("ab", "ba", "ab"), ("ba", "ab", "ab"), ("b", "ab", "ab"), ("mw", "mq", ALPHABETS[-1])]
PAIRS += [("w", "a", ALPHABETS[-1]), ("e", "a", ALPHABETS[-1]), ("B", "b", "bB")]


def alike(rng: Draws, size: int) -> Arguments:
    """Two strings that start the same, and their alphabet."""
    alphabet = rng.choice(ALPHABETS[: size + 1])
    start, most = rng.text(alphabet, size - 1), 1 + (size > 1)
    return start + rng.text(alphabet, most), start + rng.text(alphabet, most), alphabet


def place(rng: Draws, size: int) -> Arguments:
    alphabet = rng.choice(ALPHABETS[: size + 1])
    return alphabet, rng.randint(0, len(alphabet) ** min(size, 3) + size)
