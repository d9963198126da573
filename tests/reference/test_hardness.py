from itertools import product

import networkx as nx
from hypothesis import given
from hypothesis import strategies as st
from sympy.logic.algorithms.dpll import dpll_int_repr

from reference.hardness import find_assignment, is_colouring, satisfies, three_colouring

formulas = st.lists(st.lists(st.sampled_from([1, 2, 3, -1, -2, -3]), min_size=1, max_size=3), max_size=10)


def decider(clauses):
    return dpll_int_repr([set(clause) for clause in clauses], {1, 2, 3, 4}, {}) is not False


@given(formulas)
def test_satisfaction(clauses):
    for bits in product((0, 1), repeat=3):
        true = {i if bit else -i for i, bit in enumerate(bits, 1)}
        assert satisfies(clauses, bits) == all(true & set(clause) for clause in clauses)


@given(formulas)
def test_sympys_decider_yields_an_assignment(clauses):
    questions = []
    bits = find_assignment(4, clauses, lambda formula: questions.append(formula) or decider(formula))
    assert len(questions) <= 5
    assert (bits is not None) == any(satisfies(clauses, x) for x in product((0, 1), repeat=4))
    assert bits is None or (len(bits) == 4 and satisfies(clauses, bits))


def test_colouring_on_all_graphs_of_up_to_six_vertices():
    for graph in nx.graph_atlas_g()[:209]:
        n, edges = len(graph), list(graph.edges)
        proper = [c for c in product(range(3), repeat=n) if all(c[u] != c[v] for u, v in edges)]
        colours = three_colouring(n, edges)
        assert tuple(colours) in proper if proper else colours is None
        if n <= 4:
            assert [c for c in product(range(4), repeat=n) if is_colouring(n, edges, c)] == proper


def test_a_graph_without_triangles_can_need_four_colours():
    assert three_colouring(11, list(nx.mycielski_graph(4).edges)) is None


def test_a_colouring_covers_each_vertex_once():
    assert not is_colouring(2, [(0, 1)], [0])
    assert not is_colouring(2, [(0, 1)], [0, 1, 2])
