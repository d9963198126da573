from math import isqrt

from grader.authoring import Correct, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.strings import is_subsequence, lcs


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
            inputs=two_strings,
            examples=[("cata", "gatta"), ("abcbdab", "bdcaba"), ("abcd", "cdxab"), ("naïve", "Naïve ")],
            up_to=16,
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
