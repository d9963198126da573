"""Labelled trees, random and of fixed shapes. No two nodes share a list, as a solution may change its argument."""

from collections.abc import Sequence

from grader.authoring import Draws
from reference.trees import Tree


def random_tree(rng: Draws, size: int, labels: Sequence[str] = "ab", least: int = 1) -> Tree:
    """From `least` to `size` nodes, each the last child of a node on the rightmost path so far."""
    path: list[Tree] = [(rng.choice(labels), [])]
    for climb, label in rng.list(lambda: (rng.randrange(3), rng.choice(labels)), size - 1, least - 1):
        del path[max(1, len(path) - climb) :]
        path[-1][1].append((label, []))
        path.append(path[-1][1][-1])
    return path[0]


def star(n: int) -> Tree:
    """A root with n leaves."""
    return "f", [("a", []) for _ in range(n)]


def perfect(n: int) -> Tree:
    """The largest perfect tree of at most n nodes."""
    return ("f", [perfect((n - 1) // 2), perfect((n - 1) // 2)]) if n >= 3 else ("a", [])


def comb(n: int, sides: str, labels: Sequence[str] = "fa") -> Tree:
    """A full tree of n nodes, less one if n is even, whose spine turns to each of `sides`, L or R, in turn."""
    inner, leaf = labels
    tree: Tree = (leaf, [])
    for level in range((n - 1) // 2):
        tree = inner, [tree, (leaf, [])] if sides[level % len(sides)] == "L" else [(leaf, []), tree]
    return tree
