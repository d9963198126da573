import sys
from collections import defaultdict, deque
sys.setrecursionlimit(50000)

def reachable(n, arcs, source):
    out = defaultdict(set)
    for u, v in arcs:
        out[u].add(v)
    seen, queue = {source}, deque([source])
    while queue:
        for w in out[queue.popleft()]:
            if w not in seen:
                seen.add(w)
                queue.append(w)
    return list(seen)

def components(n, edges):
    parent, size = list(range(n)), [1] * n
    def find(v):
        while parent[v] != v:
            parent[v] = parent[parent[v]]
            v = parent[v]
        return v
    for u, v in edges:
        u, v = find(u), find(v)
        if u != v:
            if size[u] < size[v]:
                u, v = v, u
            parent[v] = u
            size[u] += size[v]
    groups = defaultdict(list)
    for v in range(n):
        groups[find(v)].append(v)
    return list(groups.values())

def strong_components(n, arcs):
    out = defaultdict(list)
    for u, v in arcs:
        out[u].append(v)
    low, stack, result = {}, [], []
    def visit(v):
        index = low[v] = len(low)
        height = len(stack)
        stack.append(v)
        for w in out[v]:
            if w not in low:
                visit(w)
            low[v] = min(low[v], low[w])
        if low[v] == index:
            result.append(stack[height:])
            del stack[height:]
            for w in result[-1]:
                low[w] = n
    for v in range(n):
        if v not in low:
            visit(v)
    return result
