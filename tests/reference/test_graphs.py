import random
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.graphs import components, isomorphism, reachable, strong_components


def classes(parts):
    return sorted(map(sorted, parts))


def shuffled_edges(graph):
    names = dict(zip(graph, random.sample(range(len(graph)), len(graph)), strict=True))
    return [(names[u], names[v]) for u, v in graph.edges]


def check_isomorphism(g, h):
    edges1, edges2 = shuffled_edges(g), shuffled_edges(h)
    image = isomorphism(len(g), edges1, edges2)
    assert (image is not None) == nx.is_isomorphic(g, h)
    if image is not None:
        assert sorted(image) == list(range(len(g)))
        assert classes((image[u], image[v]) for u, v in edges1) == classes(edges2)


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=5, max_size=20), st.integers(0, 7))
def test_connectivity_agrees_with_networkx(arcs, source):
    graph = nx.DiGraph(arcs)
    graph.add_nodes_from(range(8))
    assert sorted(reachable(8, arcs, source)) == sorted({source} | nx.descendants(graph, source))
    assert classes(components(8, arcs)) == classes(nx.weakly_connected_components(graph))
    assert classes(strong_components(8, arcs)) == classes(nx.strongly_connected_components(graph))


def test_the_empty_graph():
    assert components(0, []) == strong_components(0, []) == isomorphism(0, [], []) == []


def test_long_chains_and_cycles_need_no_recursion():
    n = 30_000
    chain = [(v, v + 1) for v in range(n - 1)]
    assert len(reachable(n, chain, 0)) == len(strong_components(n, chain)) == n
    assert len(components(n, chain)) == len(strong_components(n, [*chain, (n - 1, 0)])) == 1


def test_isomorphism_on_all_graphs_of_up_to_six_vertices():
    graphs = nx.graph_atlas_g()[:209]
    degrees = {graph: sorted(degree for _, degree in graph.degree) for graph in graphs}
    for graph in graphs:
        check_isomorphism(graph, graph)
    for g, h in combinations(graphs, 2):
        if degrees[g] == degrees[h] or len(g) == len(h) == 4:
            check_isomorphism(g, h)


@pytest.mark.parametrize("degree", [1, 2, 3, 4, 5])
def test_isomorphism_on_regular_graphs(degree):
    g, h = (nx.random_regular_graph(degree, 12, seed) for seed in (1, 2))
    check_isomorphism(g, g)
    check_isomorphism(g, h)
