"""Inputs over alphabets that are mostly not in the order of their character codes."""

from grader.authoring import Arguments, Draws

from ..words import CHARACTERS, word

ALPHABETS = ("ab", "ba", "cab", "x", "bBaA 0é", "qwertyuiopasdfghjklzxcvbnm")
PAIRS = [("ab", "ba", "ab"), ("ba", "ab", "ab"), ("b", "ab", "ab"), ("mw", "mq", ALPHABETS[-1])]
PAIRS += [("w", "a", ALPHABETS[-1]), ("e", "a", ALPHABETS[-1]), ("B", "b", "bB")]
PAIRS += [("b" * 63 + "a", "b" * 64, "ba"), ("b" * 64, "b" * 63 + "a", "ba")]


def ordered(rng: Draws, size: int) -> str:
    if size < 8:
        return rng.choice(ALPHABETS[: size + 1])
    count = rng.choice((rng.randint(1, 4), rng.randint(5, 26), 26))
    return "".join(rng.sample(rng.choice((ALPHABETS[-1], CHARACTERS)), count))


def alike(rng: Draws, size: int) -> Arguments:
    """Two strings that start the same, and their alphabet. Larger ones are often equally long."""
    alphabet = ordered(rng, size)
    if size < 5:
        start, most = rng.text(alphabet, size - 1), 1 + (size > 1)
        return start + rng.text(alphabet, most), start + rng.text(alphabet, most), alphabet
    x = rng.text(alphabet, size) if size < 15 else rng.text(alphabet, 64, 40)
    kept = max(0, len(x) - rng.choice((0, 1, 2, rng.randint(0, len(x)))))
    rest = rng.choice((len(x) - kept, len(x) - kept, 0, rng.randint(0, min(3 * size, 64 - kept))))
    y = x[:kept] + rng.text(alphabet, rest, rest)
    return *rng.choice(((x, y), (y, x))), alphabet


def place(rng: Draws, size: int) -> Arguments:
    """Often the index of the first or the last string of some length, where a logarithm rounds the wrong way."""
    alphabet = ordered(rng, size)
    if size >= 5:
        index = 0
        for letter in word(rng, rng.choice((alphabet, alphabet, alphabet[0], alphabet[-1])), size, 64):
            index = index * len(alphabet) + alphabet.index(letter) + 1
        return alphabet, index
    return alphabet, rng.randint(0, len(alphabet) ** min(size, 3) + size)
