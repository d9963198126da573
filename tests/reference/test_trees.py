from itertools import combinations, product

import sympy
import zss
from hypothesis import given
from hypothesis import strategies as st

from reference import trees
from reference.distances import tree_distance

labels = st.sampled_from("abc")
any_tree = st.recursive(
    st.tuples(labels, st.builds(list)),
    lambda tree: st.tuples(labels, st.lists(tree, max_size=3)),
    max_leaves=10,
)


def hedges(n):
    """Every sequence of trees with n nodes in all, each node labelled with its number of children."""
    if n == 0:
        return [[]]
    return [
        [(str(len(children)), children), *rest]
        for size in range(n)
        for children, rest in product(hedges(size), hedges(n - 1 - size))
    ]


def shapes(n):
    return [(str(len(children)), children) for children in hedges(n - 1)]


def domain(tree):
    return frozenset([(), *((i, *below) for i, child in enumerate(tree[1], 1) for below in domain(child))])


def leaves(tree):
    return [leaf for child in tree[1] for leaf in leaves(child)] or [tree[0]]


def test_the_domains_are_exactly_those_of_trees():
    addresses = [address for depth in range(3) for address in product(range(4), repeat=depth)]
    for size in range(4):
        expected = {domain(tree) for tree in shapes(size)}
        assert {frozenset(s) for s in combinations(addresses, size) if trees.is_tree_domain(s)} == expected


@given(any_tree)
def test_domain_and_frontier(tree):
    assert trees.is_tree_domain(domain(tree))
    assert trees.frontier(tree) == leaves(tree)


def test_full_and_perfect_trees_are_as_many_as_they_should_be():
    assert [sum(map(trees.is_full, shapes(n))) for n in range(1, 8)] == [1, 0, 1, 0, 2, 0, 5]
    assert [sum(map(trees.is_perfect, shapes(n))) for n in range(1, 8)] == [1, 0, 1, 0, 0, 0, 1]


def test_ranks():
    for tree in shapes(5):
        assert trees.is_ranked(tree, {str(k): k for k in range(5)})
        assert trees.is_ranked(tree, {"0": 0, "1": 2, "2": 2}) == trees.is_full(tree)


def test_counting():
    assert [trees.dewey_trees(n) for n in range(1, 8)] == [len(shapes(n)) for n in range(1, 8)]
    assert trees.binary_trees(100) == sympy.catalan(100)


@given(any_tree, any_tree)
def test_edit_distance_agrees_with_zss(s, t):
    expected = zss.simple_distance(s, t, lambda node: node[1], lambda node: node[0], lambda a, b: int(a != b))
    assert trees.tree_edit_distance(s, t) == expected


def test_a_long_chain_needs_no_recursion():
    chain = ("a", [])
    for _ in range(29_999):
        chain = ("g", [chain])
    assert trees.frontier(chain) == ["a"]
    assert trees.is_ranked(chain, {"a": 0, "g": 1})
    assert trees.tree_edit_distance(chain, ("a", [])) == 29_999
    assert tree_distance(chain, chain) == 0
