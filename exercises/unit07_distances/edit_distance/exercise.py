from math import sqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear
from reference.distances import edit_distance


def two_strings(rng: Draws, size: int) -> Arguments:
    alphabet = "ab" if size < 6 else "abcA "
    return rng.text(alphabet, size), rng.text(alphabet, size)


def shaped(rng: Draws, n: int, m: int) -> Arguments:
    return rng.text("abcdefgh", n, n), rng.text("abcdefgh", m, m)


def side(area: int, ratio: float) -> int:
    return round(sqrt(area * ratio))


exercise = Exercise(
    Function(
        edit_distance,
        Correct(
            "Finds the least number of edits",
            55,
            inputs=two_strings,
            examples=[("kitten", "sitting"), ("abaa", "aab"), ("abaacaba", "bacaab"), ("naïve", "Naive ")],
            up_to=16,
            hint="Fill in the table by hand for this pair, and compare it with yours. Check row 0 and column 0.",
        ),
        Growth(
            "Takes O(nm) time",
            35,
            bound=linear("nm"),
            families={
                "strings of equal length": lambda rng, nm: shaped(rng, side(nm, 1), side(nm, 1)),
                "a short and a long string": lambda rng, nm: shaped(rng, side(nm, 1 / 4), side(nm, 4)),
                "a long and a short string": lambda rng, nm: shaped(rng, side(nm, 4), side(nm, 1 / 4)),
            },
            sizes=(256, 1024, 4096),
            hint="There are only (n+1)(m+1) different subproblems. Solve each once, and store its answer.",
        ),
        Growth(
            "Uses O(n + m) space",
            10,
            meter="bytes",
            bound=linear("n + m"),
            families={"strings of equal length": lambda rng, size: shaped(rng, size // 2, size // 2)},
            sizes=(32, 96, 288),
            hint="Each row of the table depends only on the row before it, so two rows are enough.",
        ),
    ),
    order=3,
    difficulty=2,
)
