"""Texts in which a pattern or a subsequence only just occurs, or only just does not."""

from grader.authoring import Arguments, Draws

from ..words import alphabet, flawed, long_word, periodic, word


def text_and_pattern(rng: Draws, size: int) -> Arguments:
    letters = alphabet(rng, size, 8)
    if size <= 16:
        pattern = rng.text(letters, size // 5 + 1 + (size > 1), 1)
        return rng.text(letters if size < 5 else [*letters, pattern, pattern[:-1]], size), pattern
    block = rng.text(letters, 5, 1)
    pattern, text = periodic(block, rng.randint(1, 100)), periodic(block, rng.randint(50, 100))
    for _ in range(rng.randint(0, 2)):
        text = flawed(text, rng.randrange(len(text)))
    return text, pattern


def short_and_long(rng: Draws, size: int) -> Arguments:
    letters = alphabet(rng, size, 8)
    if size < 10:
        return rng.text(letters, size // 3 + 1 + (size > 1)), rng.text(letters, size)
    w = word(rng, letters, size, 300)
    return "".join(letter for letter in w if rng.randrange(3)) + rng.text(letters, 2), w


def tight(rng: Draws, n: int) -> tuple[str, str]:
    """Even when each letter of x is matched as early as possible, the last one needs the end of w."""
    w, x, position = long_word(rng, "abc", n - 1) + "d", [], 0
    while position < n:
        x.append(rng.choice(w[position : position + 3]))
        position = w.index(x[-1], position) + 1
    return "".join(x), w


def overfull(rng: Draws, n: int) -> Arguments:
    """A tight pair with more letters near the end of x, although w has enough of each."""
    x, w = tight(rng, n)
    return x[:-1] + rng.choice("abc") * 3 + x[-1], w


def swapped(rng: Draws, n: int) -> Arguments:
    """Two neighbours of w, anywhere in it, in the wrong order."""
    w, position = long_word(rng, "abc", n - 2), rng.randrange(n - 1)
    return w[:position] + "ed" + w[position:-1], w[:position] + "de" + w[position:]


def one_erased(rng: Draws, n: int) -> tuple[str, str]:
    w, position = long_word(rng, "abcde", n), rng.randrange(n)
    return w[:position] + w[position + 1 :], w


def wrong_end(rng: Draws, n: int) -> Arguments:
    x, w = one_erased(rng, n)
    return x[:-1] + rng.choice([letter for letter in "abcde" if letter not in w[-2:]]), w


NEARLY = {
    "strings that nearly fit": overfull,
    "strings with two letters swapped": swapped,
    "strings with one letter erased": one_erased,
    "strings with a wrong last letter": wrong_end,
}
