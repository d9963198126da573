import sys
from collections import defaultdict
sys.setrecursionlimit(50000)

def graph(arcs):
    g = defaultdict(list)
    for u, v in arcs:
        g[u].append(v)
    return g

def reachable(n, arcs, source):
    g, seen = graph(arcs), set()
    def visit(v):
        seen.add(v)
        for w in g[v]:
            if w not in seen:
                visit(w)
    visit(source)
    return list(seen)

def components(n, edges):
    parent, size = list(range(n)), [1] * n
    def find(v):
        while parent[v] != v:
            parent[v] = parent[parent[v]]
            v = parent[v]
        return v
    for u, v in edges:
        a, b = find(u), find(v)
        if a != b:
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]
    return list(graph((find(v), v) for v in range(n)).values())

def strong_components(n, arcs):
    g, low, stack, out = graph(arcs), {}, [], []
    def visit(v):
        number = low[v] = len(low)
        height = len(stack)
        stack.append(v)
        for w in g[v]:
            if w not in low:
                visit(w)
            low[v] = min(low[v], low[w])
        if low[v] == number:
            out.append(stack[height:])
            del stack[height:]
            for w in out[-1]:
                low[w] = n
    for v in range(n):
        if v not in low:
            visit(v)
    return out
