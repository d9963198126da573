from math import isqrt

from grader.authoring import (
    Arguments,
    Correct,
    Draws,
    Exercise,
    Function,
    Growth,
    linear,
    related_strings,
    string_pairs,
)
from reference.kernels import all_substrings_kernel

from ..texts import nearly_constant, nearly_constant_pair, random_text


def nearly_equal(rng: Draws, area: int) -> Arguments:
    """They share many different substrings."""
    x = random_text(rng, "abcd", isqrt(area))
    return x, x[1:] + rng.choice("abcd")


exercise = Exercise(
    Function(
        all_substrings_kernel,
        Correct(
            "Counts the pairs of equal substrings",
            50,
            inputs=related_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("aaaaaaa", "aaaaaa"), ("été", "Été")],
            hint="The empty string adds exactly 1. Every occurrence counts, overlapping ones too.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=related_strings,
            examples=[("ab" * 128, "ab" * 128)],
            up_to=256,
            tiny=10,
            count=6,
            hint="A common substring may be as long as the strings, and may start anywhere in each.",
        ),
        Growth(
            "Takes O(nm) time",
            40,
            bound=linear("nm"),
            families={
                **string_pairs("abcd"),
                "nearly equal strings": nearly_equal,
                "strings of nearly all a": nearly_constant_pair,
                "nearly all a, and 16 letters": lambda rng, area: (nearly_constant(rng, area // 16), "a" * 15 + "b"),
                "16 letters, and nearly all a": lambda rng, area: ("a" * 15 + "b", nearly_constant(rng, area // 16)),
            },
            sizes=(256, 1536, 8192),
            limit=1.7,
            cap=100,
            hint="Tabulate the longest common suffix of each pair of prefixes, each from the one before, and add up.",
        ),
    ),
    order=5,
    difficulty=2,
)
