from math import isqrt

from grader.authoring import Correct, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.kernels import all_subsequences_kernel

exercise = Exercise(
    Function(
        all_subsequences_kernel,
        Correct(
            "Counts the pairs of equal subsequences",
            60,
            inputs=two_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("été", "Été"), ("a" * 40, "a" * 41)],
            up_to=10,
            hint="Row 0 and column 0 are all 1, for the empty string. Use integers: floats lose digits.",
        ),
        Growth(
            "Makes O(nm) additions",
            40,
            bound=linear("nm"),
            families={**string_pairs("ab"), "aa…a twice": lambda rng, area: ("a" * isqrt(area), "a" * isqrt(area))},
            sizes=(256, 2048, 16384),
            limit=2,  # the numbers grow to 250 bits
            hint="Along a row, the sum over j gains at most one term at each step. Keep a running sum.",
        ),
    ),
    order=3,
    difficulty=2,
)
