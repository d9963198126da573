from itertools import product

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear, string_pairs
from reference.distances import weighted_edit_distance


def costs(alphabet: str, *rows: tuple[float, ...]) -> dict[tuple[str, str], float]:
    """A row and a column for each letter, and a last one for no letter."""
    letters = list(enumerate([*alphabet, ""]))
    return {(a, b): rows[i][j] for i, a in letters for j, b in letters}


def priced(rng: Draws, size: int) -> Arguments:
    alphabet = "a" if size == 1 else "ab" if size < 8 else "ab-É"
    prices = (1, 2) if size == 1 else (1, 2, 3, 0, 10, 0.5, 1.7)
    u, v = rng.text(alphabet, size), rng.text(alphabet, size)
    return u, v, {(a, b): 0 if a == b else rng.choice(prices) for a, b in product([*alphabet, ""], repeat=2)}


EXPENSIVE_TO_INSERT = costs("ab", (0, 1, 1), (5, 0, 4), (1, 3, 0))
EXPENSIVE_TO_REPLACE = costs("ab", (0, 10, 1), (10, 0, 1), (1, 1, 0))
MIXED = costs("abc", (0, 1, 2, 1), (2, 0, 1, 2), (1, 3, 0, 1), (2, 1, 1, 0))

exercise = Exercise(
    Function(
        weighted_edit_distance,
        Correct(
            "Finds the least cost",
            65,
            inputs=priced,
            examples=[
                *((u, v, EXPENSIVE_TO_INSERT) for u, v in (("a", "ba"), ("a", "ab"), ("ba", "a"), ("", "b"))),
                ("aab", "bba", EXPENSIVE_TO_REPLACE),
            ],
            up_to=12,
            count=80,
            hint="Row 0 and column 0 add up the costs of their letters. Try all three edits, even on equal letters.",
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
