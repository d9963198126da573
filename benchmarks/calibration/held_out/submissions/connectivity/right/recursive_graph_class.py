import sys
sys.setrecursionlimit(40000)

class Graph:
    def __init__(self, n, arcs):
        self.next = {v: [] for v in range(n)}
        self.marked = [False] * n
        for u, v in arcs:
            self.next[u].append(v)

    def search(self, v, found):
        if not self.marked[v]:
            self.marked[v] = True
            for w in self.next[v]:
                self.search(w, found)
            found.append(v)
        return found

def reachable(n, arcs, source):
    assert 0 <= source < n
    return Graph(n, arcs).search(source, [])

def components(n, edges):
    return strong_components(n, [p for u, v in edges for p in ((u, v), (v, u))])

def strong_components(n, arcs):
    g, back, order = Graph(n, arcs), Graph(n, [(v, u) for u, v in arcs]), []
    for v in range(n):
        g.search(v, order)
    return [c for v in order[::-1] if (c := back.search(v, []))]
