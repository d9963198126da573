def is_colouring(n, edges, colours):
    return len(colours) == n and set(colours) <= {0, 1, 2} and all(colours[u] != colours[v] for u, v in edges)


def three_colouring(n, edges):
    adj = [[] for _ in range(n)]
    for u, v in edges:
        adj[u].append(v)
        adj[v].append(u)

    def independent(v, chosen):
        if v == n:
            yield chosen
        elif len(chosen) == n // 3:
            yield chosen
        else:
            if chosen.isdisjoint(adj[v]):
                yield from independent(v + 1, chosen | {v})
            yield from independent(v + 1, chosen)

    for third in independent(0, set()):
        col = [2 if v in third else None for v in range(n)]
        for s in range(n):
            if col[s] is None:
                col[s] = 0
                queue = [s]
                for u in queue:
                    for v in adj[u]:
                        if col[v] is None:
                            col[v] = 1 - col[u]
                            queue.append(v)
        if is_colouring(n, edges, col):
            return col
    return None
