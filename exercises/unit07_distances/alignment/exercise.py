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
from reference.blosum import AMINO_ACIDS, BLOSUM62
from reference.distances import align


def any_scores(rng: Draws, size: int) -> Arguments:
    alphabet = (
        "a" if size == 1 else "ab" if size < 6 else rng.choice(("abA", "ab _.*", "acgté中" if size < 100 else "acgt"))
    )
    u, v = related_strings(rng, size, alphabet)
    unit = rng.choice((1, 1, 37, 200)) if size > 2 else 1
    gap = -rng.randint(0, min(size, 5) * unit)
    return u, v, {pair: unit * rng.choice((1, 0, -1, 3, -5)) for pair in product(alphabet, repeat=2)}, gap


def proteins(rng: Draws, size: int) -> Arguments:
    u, v = related_strings(rng, size, AMINO_ACIDS)
    return by_blosum(u, v, -rng.randint(0, 12))


def by_blosum(u: str, v: str, gap: int) -> Arguments:
    """Only the scores of letters that occur, so that a report can show them all."""
    return u, v, {(a, b): BLOSUM62[a, b] for a, b in product(sorted({*u, *v}), repeat=2)}, gap


def is_best(rows: tuple[str, str], u: str, v: str, score: dict[tuple[str, str], int], gap: int) -> bool | str:
    def total(top: str, bottom: str) -> int:
        return sum(gap if "-" in column else score[column] for column in zip(top, bottom, strict=True))

    if len(rows[0]) != len(rows[1]):
        return "the rows are not equally long"
    if [row.replace("-", "") for row in rows] != [u, v]:
        return "without their gaps, the rows are not u and v"
    if ("-", "-") in zip(*rows, strict=True):
        return "a column has two gaps"
    best = align(u, v, score, gap)
    return total(*rows) == total(*best) or f"that scores {total(*rows)}, but {best} scores {total(*best)}"


FAR_APART = ("a" * 180 + "b" * 20, "b" * 20 + "c" * 180)
HARSH = {(a, b): 1 if a == b else -1000 for a, b in product("abc", repeat=2)}

exercise = Exercise(
    Function(
        align,
        Correct(
            "Finds a best alignment under any scores",
            35,
            inputs=any_scores,
            up_to=12,
            count=80,
            hint="Walk back by the step that gave each entry its value, until both strings are used up.",
        ),
        Correct(
            "Aligns proteins under BLOSUM62",
            20,
            inputs=proteins,
            examples=[by_blosum("HEAGAWGHEE", "PAWHEAE", -8)],
            up_to=16,
            count=30,
            hint="Gaps at the ends count too, and the best score may be negative.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=any_scores,
            examples=[(*FAR_APART, HARSH, -400)],
            up_to=200,
            tiny=40,
            count=6,
            hint="The best path may run anywhere in the table, and its score may be far below zero.",
        ),
        Growth(
            "Takes O(nm) time",
            35,
            bound=linear("nm"),
            families=string_pairs(AMINO_ACIDS, BLOSUM62, -4),
            sizes=(256, 1024, 4096),
            limit=1.7,
            hint="Store one score for each pair of prefixes, and build the rows only once, at the end.",
        ),
        verify=is_best,
    ),
    order=5,
    difficulty=3,
)
