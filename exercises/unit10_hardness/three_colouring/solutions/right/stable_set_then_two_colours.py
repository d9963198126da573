def is_colouring(n, edges, colours):
    classes = [{v for v, own in enumerate(colours) if own == colour} for colour in range(3)]
    if len(colours) != n or sum(map(len, classes)) != n:
        return 0
    return int(not any({u, v} <= part for u, v in sorted(edges) for part in classes))


def two_colour_the_rest(around, colours):
    for start in range(len(colours)):
        if colours[start] is None:
            colours[start], stack = 0, [start]
            while stack:
                u = stack.pop()
                for v in around[u]:
                    if colours[v] == colours[u]:
                        return None
                    if colours[v] is None:
                        colours[v] = 1 - colours[u]
                        stack.append(v)
    return colours


def three_colouring(n, edges):
    around = [[u + v - w for u, v in edges if w in (u, v)] for w in range(n)]
    for mask in range(2**n):
        if not any(mask >> u & mask >> v & 1 for u, v in edges):
            colours = two_colour_the_rest(around, [2 if mask >> v & 1 else None for v in range(n)])
            if colours:
                return colours
    return None
