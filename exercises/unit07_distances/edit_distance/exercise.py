from string import ascii_letters, digits

from grader.authoring import Correct, Exercise, Function, Growth, linear, string_pairs, two_strings
from reference.distances import edit_distance

SHIFTED = ("0" * 35 + ascii_letters + digits, ascii_letters + digits + "1" * 35)

exercise = Exercise(
    Function(
        edit_distance,
        Correct(
            "Finds the least number of edits",
            55,
            inputs=two_strings,
            examples=[("kitten", "sitting"), ("abaa", "aab"), ("abaacaba", "bacaab"), ("naïve", "Naive "), SHIFTED],
            up_to=16,
            hint="Fill in the table by hand for this pair, and compare it with yours. Check row 0 and column 0.",
        ),
        Growth(
            "Takes O(nm) time",
            35,
            bound=linear("nm"),
            families=string_pairs(),
            sizes=(256, 1024, 4096),
            hint="There are only (n+1)(m+1) different subproblems. Solve each once, and store its answer.",
        ),
        Growth(
            "Uses O(n + m) space",
            10,
            meter="bytes",
            bound=linear("n + m"),
            families={"strings of equal length": lambda rng, n: (rng.text("abcd", n // 2, n // 2), "ab" * (n // 4))},
            sizes=(40, 120, 400),
            limit=1.5,
            max_bytes=lambda size: 24_000 + 300 * size,
            hint="Each row of the table depends only on the row before it, so two rows are enough.",
        ),
    ),
    order=3,
    difficulty=2,
)
