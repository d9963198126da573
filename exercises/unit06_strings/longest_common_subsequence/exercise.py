from math import isqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear, string_pairs
from reference.strings import is_subsequence, lcs

from ..words import alphabet, word

FAR = ("a" * 199 + "b", "b" + "c" * 199)


def pair(rng: Draws, size: int) -> Arguments:
    """The longest have much in common, but at places that may be far apart."""
    letters = alphabet(rng, size)
    if size < 20:
        return word(rng, letters, size, 200), word(rng, letters, size, 200)
    u, shift = rng.text(letters, 200, 150), rng.choice((0, 40, 90, 130))
    padding = rng.text(rng.choice((letters, "xyz")), shift, shift)
    v = padding + "".join(letter if rng.randrange(4) else rng.choice(letters) for letter in u[: len(u) - shift])
    return rng.choice(((u, v), (v, u)))


def is_longest(answer: str, u: str, v: str) -> bool | str:
    for name, w in (("u", u), ("v", v)):
        if not is_subsequence(answer, w):
            return f"that is not a subsequence of {name}"
    best = lcs(u, v)
    return len(answer) == len(best) or f"the common subsequence {best!r} is longer"


exercise = Exercise(
    Function(
        lcs,
        Correct(
            "Finds a longest common subsequence",
            60,
            inputs=pair,
            examples=[("cata", "gatta"), ("abcbdab", "bdcaba"), ("abcd", "cdxab"), ("naïve", "Naïve "), FAR, FAR[::-1]],
            count=36,
            hint="Check the table of lengths first. Walking back finds the letters from last to first.",
        ),
        Growth(
            "Takes O(nm) time",
            40,
            bound=linear("nm"),
            families={
                **string_pairs(),
                "strings with no letter in common": lambda rng, area: ("a" * isqrt(area), "b" * isqrt(area)),
            },
            sizes=(256, 1024, 4096),
            limit=1.7,
            hint="There are only (n+1)(m+1) pairs of prefixes. Solve each once, and store its answer.",
        ),
        verify=is_longest,
    ),
    order=4,
    difficulty=2,
)
