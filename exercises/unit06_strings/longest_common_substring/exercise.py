from math import isqrt

from grader.authoring import Correct, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.strings import longest_common_substring


def is_longest(answer: str, u: str, v: str) -> bool | str:
    for name, w in (("u", u), ("v", v)):
        if answer not in w:
            return f"that is not a substring of {name}"
    best = longest_common_substring(u, v)
    return len(answer) == len(best) or f"the common substring {best!r} is longer"


exercise = Exercise(
    Function(
        longest_common_substring,
        Correct(
            "Finds a longest common substring",
            60,
            inputs=two_strings,
            examples=[("aabac", "cabab"), ("aaab", "aab"), ("abxcd", "abycd"), ("naïve#$", "Naïve#$\0")],
            hint="A mismatch sets an entry to 0, and the largest entry can be anywhere. Remember where it was.",
        ),
        Growth(
            "Takes O(nm) time",
            40,
            bound=linear("nm"),
            families={
                **string_pairs("abcd"),
                "aa…a twice": lambda rng, area: ("a" * isqrt(area), "a" * isqrt(area)),
                "aa…a and 16 letters": lambda rng, area: ("a" * (area // 16), "a" * 15 + "b"),
                "16 letters and aa…a": lambda rng, area: ("a" * 15 + "b", "a" * (area // 16)),
            },
            sizes=(256, 1024, 4096),
            limit=1.7,
            cap=100,
            hint="Extend the previous entry. "
            "Listing the substrings, or comparing from each pair of starts, is too slow.",
        ),
        verify=is_longest,
    ),
    order=5,
    difficulty=2,
)
