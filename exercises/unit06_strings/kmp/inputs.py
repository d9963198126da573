"""Strings with long borders, which are rare in random ones."""

from grader.authoring import Arguments, Draws

from ..words import CHARACTERS, flawed, long_word, periodic


def repetitive(rng: Draws, size: int, least: int = 0) -> str:
    if size < 6:
        return rng.text("ab", size, least)
    return rng.text(["a", "b", "ab", "aab", "abaab", "A", "中", rng.choice(CHARACTERS)], size, least)


def text_and_pattern(rng: Draws, size: int) -> Arguments:
    """Any character may follow an occurrence, so none is safe as a separator between pattern and text."""
    pattern = rng.text("ab", size // 2 + 1, 1) if size < 14 else repetitive(rng, 6, 1)
    if size < 4:
        return rng.text("ab", size), pattern
    others = rng.text(CHARACTERS, 3, 1)
    starts = [pattern[:i] for i in range(len(pattern) + 1)]
    return rng.text(["a", "b", *others, *starts, *(pattern + other + pattern for other in others)], size), pattern


def nested(rng: Draws, length: int) -> str:
    """Like a Fibonacci word, so that a mismatch falls back many times."""
    before, w = "b", "a"
    while len(w) < length:
        before, w = w, w * rng.randint(1, 2) + before
    return w[:length]


def run_and_tail(rng: Draws, m: int) -> Arguments:
    return ("a" * (m - m // 16) + long_word(rng, "aab", m // 16),)


def one_flaw(rng: Draws, m: int) -> Arguments:
    return (flawed(periodic("ab", m), rng.randint(m // 2, m * 9 // 16)),)


def run_search(rng: Draws, size: int) -> Arguments:
    """Occurrences overlap on both sides of the flaw, up to the end of the text."""
    n = size * 4 // 5
    return flawed("a" * n, rng.randint(n // 3, n * 2 // 3)), "a" * (size - n)


def two_flaws(rng: Draws, size: int) -> Arguments:
    """At every other position nearly all of the pattern matches, and at one position all of it."""
    m = size // 4 + 1
    late, start = rng.randint(m * 3 // 4, m - 1), (size - 2 * m) // 2 * 2
    return flawed(periodic("ab", size - m), start + late), flawed(periodic("ab", m), late)


def nested_search(rng: Draws, size: int) -> Arguments:
    """The text alone has the whole size. The pattern is long or short."""
    text = nested(rng, size)
    m = rng.randint(1, rng.choice((size // 2, size // 32 + 1)))
    return text, text[-m:]
