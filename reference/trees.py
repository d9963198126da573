"""Ordered trees, given as nested `(label, [children])` or as the set of their nodes' addresses."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product

Tree = tuple[str, list["Tree"]]


def is_tree_domain(addresses: Iterable[tuple[int, ...]]) -> bool:
    """Whether the addresses are those of a tree's nodes. Linear in their total length.

    Children are numbered from 1. The root `()` must be there, and each node's parent and left siblings.

    >>> is_tree_domain([(), (1,), (2,), (2, 1)]), is_tree_domain([(), (2,)])
    (True, False)
    """
    domain = set(addresses)
    for address in domain - {()}:
        parent, place = address[:-1], address[-1]
        if place < 1 or parent not in domain or (place > 1 and (*parent, place - 1) not in domain):
            return False
    return () in domain


def preorder(tree: Tree) -> Iterator[tuple[str, list[Tree], int]]:
    """Each node's label, children and depth: parents before children, and left to right. O(n).

    >>> [(label, depth) for label, _, depth in preorder(("f", [("g", [("a", [])]), ("b", [])]))]
    [('f', 0), ('g', 1), ('a', 2), ('b', 1)]
    """
    stack = [(tree, 0)]
    while stack:
        (label, children), depth = stack.pop()
        yield label, children, depth
        stack.extend((child, depth + 1) for child in reversed(children))


def is_ranked(tree: Tree, rank: Mapping[str, int]) -> bool:
    """Whether every node's label has a rank, and the node has that many children. O(n).

    >>> is_ranked(("f", [("a", []), ("a", [])]), {"f": 2, "a": 0})
    True
    """
    return all(rank.get(label) == len(children) for label, children, _ in preorder(tree))


def frontier(tree: Tree) -> list[str]:
    """The leaves' labels, left to right. O(n).

    >>> frontier(("f", [("g", [("a", [])]), ("b", [])]))
    ['a', 'b']
    """
    return [label for label, children, _ in preorder(tree) if not children]


def is_full(tree: Tree) -> bool:
    """Whether every node has no children or two. O(n).

    >>> is_full(("f", [("a", []), ("b", [])])), is_full(("g", [("a", [])]))
    (True, False)
    """
    return all(len(children) in (0, 2) for _, children, _ in preorder(tree))


def is_perfect(tree: Tree) -> bool:
    """Whether the tree is full and has all its leaves at one depth. O(n).

    >>> fork = ("f", [("a", []), ("b", [])])
    >>> is_perfect(fork), is_perfect(("f", [fork, ("c", [])]))
    (True, False)
    """
    return is_full(tree) and len({depth for _, children, depth in preorder(tree) if not children}) == 1


def binary_trees(n: int) -> int:
    """How many binary trees have n ≥ 0 nodes, a left child differing from a right one. O(n²) products.

    The other nodes are divided between the root's two subtrees, which gives the Catalan numbers.

    >>> [binary_trees(n) for n in range(1, 7)]
    [1, 2, 5, 14, 42, 132]
    """
    count = [1]
    for size in range(1, n + 1):
        count.append(sum(count[left] * count[size - 1 - left] for left in range(size)))
    return count[n]


def dewey_trees(n: int) -> int:
    """How many tree domains have n ≥ 1 nodes. O(n²) products.

    Below the root, reading "first child" as left and "next sibling" as right gives a binary tree.

    >>> [dewey_trees(n) for n in range(1, 7)]
    [1, 1, 2, 5, 14, 42]
    """
    return binary_trees(n - 1)


def _postorder(tree: Tree) -> tuple[list[str], list[int]]:
    """The labels, children before parents, and where in that order each node's subtree starts."""
    labels: list[str] = []
    starts = []
    stack = [(tree[0], iter(tree[1]), 0)]
    while stack:
        label, children, start = stack[-1]
        if child := next(children, None):
            stack.append((child[0], iter(child[1]), len(labels)))
        else:
            stack.pop()
            labels.append(label)
            starts.append(start)
    return labels, starts


def _key_roots(starts: list[int]) -> list[int]:
    """The highest node over each leftmost leaf, in postorder: the root, and those with a left sibling."""
    return sorted({start: node for node, start in enumerate(starts)}.values())


def tree_edit_distance(s: Tree, t: Tree) -> int:
    """The fewest relabellings, insertions and deletions of nodes that turn s into t. O(n²m²).

    A deleted node's children take its place, in order. This is Zhang and Shasha's algorithm: in postorder,
    the last node of a hedge is deleted, inserted, or matched along with its whole subtree.

    >>> tree_edit_distance(("f", [("g", [("a", []), ("b", [])])]), ("f", [("a", []), ("c", [])]))
    2
    """
    (s_labels, s_starts), (t_labels, t_starts) = _postorder(s), _postorder(t)
    subtrees: dict[tuple[int, int], int] = {}  # the distance between the subtrees of two nodes
    for p, q in product(_key_roots(s_starts), _key_roots(t_starts)):
        xs, ys = range(s_starts[p], p + 1), range(t_starts[q], q + 1)
        d = [[i + j for j in range(len(ys) + 1)] for i in range(len(xs) + 1)]  # hedges xs[:i] and ys[:j]
        for (i, x), (j, y) in product(enumerate(xs, 1), enumerate(ys, 1)):
            unmatched = min(d[i - 1][j], d[i][j - 1]) + 1
            left_of_x, left_of_y = s_starts[x] - xs.start, t_starts[y] - ys.start
            if left_of_x == left_of_y == 0:  # both hedges are single trees
                d[i][j] = subtrees[x, y] = min(unmatched, d[i - 1][j - 1] + (s_labels[x] != t_labels[y]))
            else:
                d[i][j] = min(unmatched, d[left_of_x][left_of_y] + subtrees[x, y])
    return subtrees[len(s_labels) - 1, len(t_labels) - 1]
