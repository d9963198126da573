"""Metrics, ways to build a distance, and the edit distance with its variants."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import TypeVar

from reference.trees import Tree

Point = TypeVar("Point")


def violation(
    points: Sequence[Point], distance: Callable[[Point, Point], float]
) -> tuple[str, Point, Point] | tuple[str, Point, Point, Point] | None:
    """An axiom of metrics that fails on the points, with its witness, or None. n² calls, O(n³) time.

    - ("identity", x, y): d(x,y) = 0 although x ≠ y, or d(x,y) ≠ 0 although x = y.
    - ("positivity", x, y): d(x,y) < 0.
    - ("symmetry", x, y): d(x,y) ≠ d(y,x).
    - ("triangle", x, y, z): d(x,z) > d(x,y) + d(y,z).

    Distances are compared exactly, so rounding in `distance` can count as a violation.

    >>> violation([0, 1, 2], lambda x, y: (x - y) ** 2)
    ('triangle', 0, 1, 2)
    """
    d = [[distance(x, y) for y in points] for x in points]
    for (i, x), (j, y) in product(enumerate(points), repeat=2):
        if (d[i][j] == 0) != (x == y):
            return "identity", x, y
        if d[i][j] < 0:
            return "positivity", x, y
        if d[i][j] != d[j][i]:
            return "symmetry", x, y
    for i, j, k in product(range(len(points)), repeat=3):
        if d[i][k] > d[i][j] + d[j][k]:
            return "triangle", points[i], points[j], points[k]
    return None


def prefix_distance(x: str, y: str) -> float:
    """2^−(length of the longest common prefix), and 0 for equal strings. O(n).

    >>> prefix_distance("abc", "abd"), prefix_distance("ab", "ab")
    (0.25, 0.0)
    """
    if x == y:
        return 0.0
    common = 0
    while common < min(len(x), len(y)) and x[common] == y[common]:
        common += 1
    return 0.5**common


def tree_distance(s: Tree, t: Tree) -> float:
    """2^−(depth of the first difference), and 0 for equal trees. O(n).

    The trees differ at an address if their labels there differ or only one has it. The root has depth 0,
    so a missing child is a difference at the child's depth.

    >>> tree_distance(("f", [("a", [])]), ("f", [("a", [("b", [])])]))
    0.25
    """
    level, depth = [(s, t)], 0
    while level:
        if any(a != b for (a, _), (b, _) in level):
            return 0.5**depth
        depth += 1
        if any(len(xs) != len(ys) for (_, xs), (_, ys) in level):
            return 0.5**depth
        level = [pair for (_, xs), (_, ys) in level for pair in zip(xs, ys, strict=True)]
    return 0.0


def distance_from_similarity(x: Point, y: Point, s: Callable[[Point, Point], float]) -> float:
    """s(x,x) − s(x,y) − s(y,x) + s(y,y), in four calls. For a kernel, a squared Euclidean distance.

    >>> distance_from_similarity(2, 5, lambda a, b: a * b)
    9
    """
    return s(x, x) - s(x, y) - s(y, x) + s(y, y)


def feature_distance(x: Point, y: Point, features: Iterable[Callable[[Point], float]]) -> float:
    """The Euclidean distance between the vectors of feature values, in two calls per feature.

    >>> feature_distance("aaab", "bbbbb", [lambda w: w.count("a"), lambda w: w.count("b")])
    5.0
    """
    return math.sqrt(sum((feature(x) - feature(y)) ** 2 for feature in features))


def prototype_embedding(
    w: Point, prototypes: Iterable[Point], distance: Callable[[Point, Point], float]
) -> list[float]:
    """The distances from w to each prototype: a vector that represents w. One call per prototype.

    >>> prototype_embedding("ab", ["", "ab", "bb"], edit_distance)
    [2, 0, 1]
    """
    return [distance(w, prototype) for prototype in prototypes]


def edit_distance(u: str, v: str) -> int:
    """The fewest insertions, deletions and substitutions that turn u into v. O(nm) time, O(m) space.

    >>> edit_distance("abaa", "aab")
    2
    """
    row = list(range(len(v) + 1))  # row[j] is the distance from u[:i] to v[:j]
    for i, a in enumerate(u, 1):
        above, row = row, [i]
        for j, b in enumerate(v, 1):
            row.append(min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a != b)))
    return row[-1]


def cost_table(u: str, v: str, cost: Callable[[str, str], float]) -> list[list[float]]:
    """Entry i, j is the least cost of aligning u[:i] with v[:j], where "" stands for a gap. O(nm).

    >>> cost_table("a", "ba", lambda a, b: int(a != b))
    [[0, 1, 2], [1, 1, 1]]
    """
    d: list[list[float]] = [[0] * (len(v) + 1) for _ in range(len(u) + 1)]
    for j, b in enumerate(v, 1):
        d[0][j] = d[0][j - 1] + cost("", b)
    for i, a in enumerate(u, 1):
        d[i][0] = d[i - 1][0] + cost(a, "")
        for j, b in enumerate(v, 1):
            d[i][j] = min(d[i - 1][j] + cost(a, ""), d[i][j - 1] + cost("", b), d[i - 1][j - 1] + cost(a, b))
    return d


def weighted_edit_distance(u: str, v: str, cost: Mapping[tuple[str, str], float]) -> float:
    """The least cost of turning u into v when each letter is edited at most once. O(nm).

    `cost[a, b]` turns a into b, with "" for no letter and `cost[a, a] == 0`. Equal last letters need not
    be matched: that is safe only if the costs satisfy the triangle inequality.

    >>> cost = {("a", "a"): 0, ("a", "b"): 1, ("a", ""): 1, ("", "a"): 1, ("", "b"): 3}
    >>> weighted_edit_distance("a", "ba", cost)
    2
    """
    return cost_table(u, v, lambda a, b: cost[a, b])[-1][-1]


def align(u: str, v: str, score: Mapping[tuple[str, str], float], gap: float) -> tuple[str, str]:
    """A global alignment of the highest score, by Needleman and Wunsch. O(nm) time and space.

    A column of two letters adds `score[a, b]`, and one with a gap adds `gap` ≤ 0. Gaps are written "-",
    which must not occur in u or v.

    >>> align("abc", "ac", {(a, b): 1 if a == b else -1 for a in "abc" for b in "abc"}, -1)
    ('abc', 'a-c')
    """

    def cost(a: str, b: str) -> float:
        return -score[a, b] if a and b else -gap

    d = cost_table(u, v, cost)
    columns = []
    i, j = len(u), len(v)
    while i > 0 or j > 0:
        if i > 0 and j > 0 and d[i][j] == d[i - 1][j - 1] + cost(u[i - 1], v[j - 1]):
            i, j = i - 1, j - 1
            columns.append((u[i], v[j]))
        elif i > 0 and d[i][j] == d[i - 1][j] + cost(u[i - 1], ""):
            i -= 1
            columns.append((u[i], "-"))
        else:
            j -= 1
            columns.append(("-", v[j]))
    columns.reverse()
    return "".join(a for a, _ in columns), "".join(b for _, b in columns)


def swap_distance(u: str, v: str) -> int:
    """The edit distance with swaps of adjacent letters too, no part being edited twice. O(nm).

    >>> swap_distance("abcd", "acbd"), swap_distance("ca", "abc")
    (1, 3)
    """
    d = [[i + j for j in range(len(v) + 1)] for i in range(len(u) + 1)]
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (a != b))
            if i > 1 and j > 1 and a == v[j - 2] and b == u[i - 2]:
                d[i][j] = min(d[i][j], d[i - 2][j - 2] + 1)
    return d[-1][-1]


def circular_distance(u: str, v: str) -> int:
    """The least edit distance between a rotation of u and a rotation of v. O(n²m).

    Rotating u alone is enough, since an alignment of two circles can be cut open where v starts.

    >>> circular_distance("abcd", "cdab"), circular_distance("", "ab")
    (0, 2)
    """
    return min((edit_distance(u[i:] + u[:i], v) for i in range(len(u))), default=len(v))


def normalised_distance(u: str, v: str) -> float:
    """The edit distance divided by |u| + |v|, and 0 for two empty strings. O(nm). It is not a metric.

    >>> normalised_distance("ab", "aba")
    0.2
    """
    return edit_distance(u, v) / (len(u) + len(v)) if u or v else 0.0


def triangle_counterexample() -> tuple[str, str, str]:
    """Strings x, y, z with d(x,z) > d(x,y) + d(y,z) for the normalised distance d.

    >>> x, y, z = triangle_counterexample()
    >>> normalised_distance(x, z), normalised_distance(x, y), normalised_distance(y, z)
    (0.5, 0.2, 0.2)
    """
    return "ab", "aba", "ba"
