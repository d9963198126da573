def is_colouring(n, edges, colours):
    return len(colours) == n and set(colours) <= {0, 1, 2} and all(colours[u] != colours[v] for u, v in edges)


def three_colouring(n, edges):
    earlier = [[] for _ in range(n)]
    for u, v in edges:
        earlier[max(u, v)].append(min(u, v))

    def extend(done):
        if len(done) == n:
            yield done
            return
        used = {done[u] for u in earlier[len(done)]}
        for c in range(min(3, max(done, default=-1) + 2)):
            if c not in used:
                yield from extend(done + [c])

    return next(extend([]), None)
