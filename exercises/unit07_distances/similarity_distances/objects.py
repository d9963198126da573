"""Strings, trees and features to measure."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from grader.authoring import Arguments, Draws, InGuest, related_strings
from reference.trees import Tree

from ..tables import table

TRICKY_TREES: list[tuple[Tree, Tree]] = [
    (("a", [("a", [("a", [])]), ("a", [])]), ("a", [("a", [("b", [])]), ("b", [])])),  # a deeper difference comes first
    (("a", [("a", [("a", [])]), ("a", [])]), ("a", [("a", [("b", [])])])),  # and then a child is missing
    (("a", [("a", []), ("b", [])]), ("a", [("b", []), ("a", [])])),  # only the order differs
    (("a", [("a", [("b", [])]), ("a", [])]), ("a", [("a", []), ("a", [("b", [])])])),  # only a parent differs
]
DEEPEST = 60
SCALES = (0.5, 1, 2**-30, 2**30)  # powers of two, so that sums are exact in any order


def same_start(rng: Draws, size: int) -> Arguments:
    x, y = related_strings(rng, size)
    shared = rng.choice((0, rng.randint(0, size), max(0, size - rng.randint(0, 2))))
    return rng.choice(((x, x[:shared] + y[shared:]), (x[:shared] + y[shared:], x)))


def similar_trees(rng: Draws, size: int) -> Arguments:
    """One tree of `size` nodes, deep, wide or bushy. In each copy, a few nodes change their label or are left out.

    In the second copy, a subtree may also have another parent.
    """
    shape = rng.choice(("bushy", "bushy", "deep", "wide"))
    children: list[list[int]] = [[] for _ in range(size)]
    depths = [0]
    for node in range(1, size):
        parent = rng.randrange(node)
        if shape != "bushy" and rng.randrange(10):
            parent = node - 1 if shape == "deep" else 0
        parent = parent if depths[parent] < DEEPEST else 0
        children[parent].append(node)
        depths.append(depths[parent] + 1)
    labels = [rng.choice(("a", "b", "ab")) for _ in range(size)]
    remote = (size - 1, depths.index(max(depths)))

    def copy() -> Tree:
        changes = dict(rng.list(lambda: (rng.choice((rng.randrange(size), *remote)), rng.choice(("A", "ac", ""))), 2))

        def below(node: int) -> Tree:
            kept = [child for child in children[node] if changes.get(child) != ""]
            return changes.get(node) or labels[node], [below(child) for child in kept]

        return below(0)

    first = copy()
    if rng.randrange(3) == 2:
        _move_a_subtree(rng, children)
    return first, copy()


def _move_a_subtree(rng: Draws, children: list[list[int]]) -> None:
    """A node hands its last child to the next node of its level, so every level keeps its nodes in their order."""
    level, neighbours = [0], list[tuple[int, int]]()
    while level := [child for node in level for child in children[node]]:
        neighbours += [(left, right) for left, right in pairwise(level) if children[left]]
    if neighbours:
        left, right = rng.choice(neighbours)
        children[right].insert(0, children[left].pop())


def path(depth: int, leaf: str) -> Tree:
    return ("a", [path(depth - 1, leaf)]) if depth else (leaf, [])


def any_table(rng: Draws, points: Sequence[object], least: int) -> InGuest:
    scale = rng.choice(SCALES)
    return table(points, [[rng.randint(least, 99) * scale for _ in points] for _ in points])


def with_similarity(rng: Draws, size: int) -> Arguments:
    points: Sequence[object] = rng.choice((["a", "b"], [2, 5], ["ab", ""]))
    return rng.choice(points), rng.choice(points[::-1]), any_table(rng, points, -20)


def with_prototypes(rng: Draws, size: int) -> Arguments:
    points: Sequence[object] = rng.choice((["a", "b", "", "ab", "A", "c"], [3, 0, 10, 4, -1, 7]))
    points = points[:size]
    return rng.choice(points), rng.list(lambda: rng.choice(points), size), any_table(rng, points, 0)


def weighted_counts(weights: list[tuple[str, float]]) -> list[Callable[[str], float]]:
    def feature(letter: str, weight: float) -> Callable[[str], float]:
        return lambda w: weight * w.count(letter)

    return [feature(letter, weight) for letter, weight in weights]


def with_features(rng: Draws, size: int) -> Arguments:
    x, y = related_strings(rng, size)
    letters, scale = sorted({"a", *x, *y}), rng.choice(SCALES)
    weights = rng.list(lambda: (rng.choice(letters), scale * rng.choice((2, -1, 7))), size)
    return x, y, InGuest(weighted_counts, weights, plain=weighted_counts(weights))
