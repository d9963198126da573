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
from reference.kernels import count_alignments


def most_alignments(rng: Draws, area: int) -> Arguments:
    n = isqrt(area // 2)
    return rng.text("ac", 2 * n, 2 * n), "b" * (n - 1) + rng.choice("abc")


SHIFTED = ("a" * 80 + "bc" * 60, "bc" * 50 + "d" * 100)

exercise = Exercise(
    Function(
        count_alignments,
        Correct(
            "Counts the optimal alignments",
            55,
            inputs=related_strings,
            examples=[("abaacaba", "bacaab"), ("naïve", "Naive "), ("a" * 70, "a" * 33)],
            up_to=12,
            hint="Add up, as ints, the counts of all steps that tie for the minimum, even at equal letters.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=related_strings,
            examples=[SHIFTED, ("a" * 200, "b" * 90)],
            up_to=200,
            tiny=10,
            count=6,
            hint="Optimal paths may run anywhere in the table, and the count must be exact.",
        ),
        Growth(
            "Makes O(nm) additions",
            35,
            bound=linear("nm"),
            families={**string_pairs("abcd"), "a string and half as many other letters": most_alignments},
            sizes=(128, 800, 5000),
            limit=2,  # the numbers grow to 100 bits
            hint="Do not follow each path. Beside each distance in the table, store how many paths reach it.",
        ),
    ),
    order=6,
    difficulty=2,
)
