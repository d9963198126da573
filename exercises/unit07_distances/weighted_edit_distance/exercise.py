from itertools import product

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
from reference.distances import weighted_edit_distance


def costs(alphabet: str, *rows: tuple[float, ...]) -> dict[tuple[str, str], float]:
    """A row and a column for each letter, and a last one for no letter."""
    letters = list(enumerate([*alphabet, ""]))
    return {(a, b): rows[i][j] for i, a in letters for j, b in letters}


def priced(rng: Draws, size: int) -> Arguments:
    alphabet = (
        "a"
        if size == 1
        else "ab"
        if size < 6
        else rng.choice(("abc", "aA-É", "abcd 中\0😀" if size < 100 else "abcdefgh"))
    )
    prices = (1, 2) if size == 1 else (1, 2, 3, 0, 10, 0.5, 1.7, 1 / 3, 0.01, 9.99)
    u, v = related_strings(rng, size, alphabet)
    return u, v, {(a, b): 0 if a == b else rng.choice(prices) for a, b in product([*alphabet, ""], repeat=2)}


EXPENSIVE_TO_INSERT = costs("ab", (0, 1, 1), (5, 0, 4), (1, 3, 0))
EXPENSIVE_TO_REPLACE = costs("ab", (0, 10, 1), (10, 0, 1), (1, 1, 0))
FAR_APART = ("a" * 180 + "b" * 20, "b" * 20 + "c" * 180)
DEAR = costs("abc", (0, 10, 10, 4), (10, 0, 10, 9), (10, 10, 0, 9), (9, 9, 4.5, 0))
MIXED = costs("abc", (0, 1, 2, 1), (2, 0, 1, 2), (1, 3, 0, 1), (2, 1, 1, 0))

exercise = Exercise(
    Function(
        weighted_edit_distance,
        Correct(
            "Finds the least cost",
            55,
            inputs=priced,
            examples=[
                *((u, v, EXPENSIVE_TO_INSERT) for u, v in (("a", "ba"), ("a", "ab"), ("ba", "a"), ("", "b"))),
                ("aab", "bba", EXPENSIVE_TO_REPLACE),
            ],
            up_to=12,
            count=80,
            hint="Row 0 and column 0 add up the costs of their letters. Try all three edits, even on equal letters.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=priced,
            examples=[(*FAR_APART, DEAR)],
            up_to=200,
            tiny=20,
            count=6,
            hint="The cheapest path may run anywhere in the table, and its cost may be in the thousands.",
        ),
        Growth(
            "Takes O(nm) time",
            35,
            bound=linear("nm"),
            families=string_pairs("abc", MIXED),
            sizes=(256, 1024, 4096),
            hint="There are only (n+1)(m+1) pairs of prefixes. Solve each once, and store its answer.",
        ),
    ),
    order=4,
    difficulty=2,
)
