from math import isqrt

from grader.authoring import Correct, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.kernels import all_substrings_kernel

exercise = Exercise(
    Function(
        all_substrings_kernel,
        Correct(
            "Counts the pairs of equal substrings",
            60,
            inputs=two_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("aaaaaaa", "aaaaaa"), ("été", "Été")],
            hint="The empty string adds exactly 1. Every occurrence counts, overlapping ones too.",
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
            hint="Tabulate the longest common suffix of each pair of prefixes, each from the one before, and add up.",
        ),
    ),
    order=5,
    difficulty=2,
)
