from string import ascii_letters, digits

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
from reference.distances import edit_distance

SHIFTED = ("0" * 35 + ascii_letters + digits, ascii_letters + digits + "1" * 35)


def shifted(rng: Draws, size: int) -> Arguments:
    """The cheapest path runs far from the table's diagonal."""
    shift = rng.randint(size // 6, size // 5)
    shared = rng.text(ascii_letters, size // 2 - shift, size // 2 - shift)
    u, v = rng.text("012", shift, shift) + shared, shared + rng.text("345", shift, shift)
    return rng.choice(((u, v), (v, u)))


def lopsided(rng: Draws, size: int) -> Arguments:
    u, v = rng.text(ascii_letters, size // 2, size // 2), rng.text(ascii_letters, size // 16, size // 32)
    return rng.choice(((u, v), (v, u)))


exercise = Exercise(
    Function(
        edit_distance,
        Correct(
            "Finds the least number of edits",
            55,
            inputs=related_strings,
            examples=[("kitten", "sitting"), ("abaa", "aab"), ("abaacaba", "bacaab"), ("naïve", "Naive "), SHIFTED],
            up_to=16,
            count=80,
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
            untimed={
                "related strings": lambda rng, n: related_strings(rng, n // 2),
                "a string and a shifted copy": shifted,
                "a long and a short string": lopsided,
            },
            sizes=(40, 120, 400),
            limit=1.5,
            max_bytes=lambda size: 24_000 + 300 * size,
            hint="Each row of the table depends only on the row before it, so two rows are enough.",
        ),
    ),
    order=3,
    difficulty=2,
)
