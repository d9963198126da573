"""Strings, trees and features to measure."""

from collections.abc import Callable

from grader.authoring import Arguments, Draws, InGuest, two_strings
from reference.trees import Tree

from ..tables import table

TRICKY_TREES: list[tuple[Tree, Tree]] = [
    (("a", [("a", [("a", [])]), ("a", [])]), ("a", [("a", [("b", [])]), ("b", [])])),  # a deeper difference comes first
    (("a", [("a", [("a", [])]), ("a", [])]), ("a", [("a", [("b", [])])])),  # and then a child is missing
    (("a", [("a", []), ("b", [])]), ("a", [("b", []), ("a", [])])),  # only the order differs
]


def same_start(rng: Draws, size: int) -> Arguments:
    start = rng.text("ab", size - 1)
    return tuple(start + rest for rest in two_strings(rng, (size + 1) // 2))


def similar_trees(rng: Draws, size: int) -> Arguments:
    def twins(room: int) -> tuple[Tree, Tree]:
        """At each node the two may differ: in the label, or by one more child on either side."""
        children = rng.list(lambda: twins(room // 2), min(room - 1, 3))
        label, change = rng.choice("ab"), rng.randrange(size + 3)
        left, right = [s for s, _ in children], [t for _, t in children]
        if change in (2, 3):
            (left if change == 2 else right).append(("a", []))
        return (label, left), ("c" if change == 1 else label, right)

    return twins(size)


def any_table(rng: Draws, points: str, least: int) -> InGuest:
    return table(points, [[rng.randint(least, 9) / 2 for _ in points] for _ in points])


def with_similarity(rng: Draws, size: int) -> Arguments:
    return rng.choice("ab"), rng.choice("ba"), any_table(rng, "ab", -2)


def with_prototypes(rng: Draws, size: int) -> Arguments:
    points = "abcd"[:size]
    return rng.choice(points), rng.list(lambda: rng.choice(points), size), any_table(rng, points, 0)


def weighted_counts(weights: dict[str, float]) -> list[Callable[[str], float]]:
    def feature(letter: str) -> Callable[[str], float]:
        return lambda w: weights[letter] * w.count(letter)

    return [feature(letter) for letter in weights]


def with_features(rng: Draws, size: int) -> Arguments:
    weights = {letter: rng.choice((1, -0.5)) for letter in rng.text("abc", size)}
    return *two_strings(rng, size), InGuest(weighted_counts, weights, plain=weighted_counts(weights))
