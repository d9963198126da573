from math import isqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.kernels import count_alignments


def most_alignments(rng: Draws, area: int) -> Arguments:
    n = isqrt(area // 2)
    return "a" * (2 * n), "b" * n


exercise = Exercise(
    Function(
        count_alignments,
        Correct(
            "Counts the optimal alignments",
            65,
            inputs=two_strings,
            examples=[("abaacaba", "bacaab"), ("naïve", "Naive "), ("a" * 70, "a" * 33)],
            up_to=12,
            hint="Add up, as ints, the counts of all steps that tie for the minimum, even at equal letters.",
        ),
        Growth(
            "Makes O(nm) additions",
            35,
            bound=linear("nm"),
            families={**string_pairs("abcd"), "aa…a and half as many b": most_alignments},
            sizes=(128, 800, 5000),
            limit=2,  # the numbers grow to 100 bits
            hint="Do not follow each path. Beside each distance in the table, store how many paths reach it.",
        ),
    ),
    order=6,
    difficulty=2,
)
