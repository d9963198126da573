class Searcher:
    def __init__(self, n, arcs):
        self.out = [set() for _ in range(n)]
        self.seen = bytearray(n)
        for u, v in arcs:
            self.out[u].add(v)
    def finish(self, start):
        done, todo = [], [start]
        while todo:
            v = todo.pop()
            if v < 0:
                done.append(~v)
            elif not self.seen[v]:
                self.seen[v] = 1
                todo.append(~v)
                todo.extend(self.out[v])
        return done
    def forest(self, order):
        return [tree for tree in map(self.finish, order) if tree]

def reachable(n, arcs, source):
    return Searcher(n, arcs).finish(source)

def components(n, edges):
    return Searcher(n, [p for u, v in edges for p in ((u, v), (v, u))]).forest(range(n))

def strong_components(n, arcs):
    order = [v for tree in Searcher(n, arcs).forest(range(n)) for v in tree]
    return Searcher(n, ((v, u) for u, v in arcs)).forest(order[::-1])
