import random


def contract(n: int, edges: list[tuple[int, int]]) -> set[int]:
    group = list(range(n))
    for _ in range(n - 2):
        kept, merged = random.choice([(group[u], group[v]) for u, v in edges if group[u] != group[v]])
        group = [kept if name == merged else name for name in group]
    return {vertex for vertex in range(n) if group[vertex] == group[0]}
