# Caught by: Takes O(nm) time
def align(u, v, score, gap):
    def best(x, y):
        if not x or not y:
            return gap * len(x + y), x + "-" * len(y), "-" * len(x) + y
        a, b = x[-1], y[-1]
        steps = (
            (best(x[:-1], y[:-1]), score[a, b], a, b),
            (best(x[:-1], y), gap, a, "-"),
            (best(x, y[:-1]), gap, "-", b),
        )
        return max((total + points, top + c, bottom + d) for (total, top, bottom), points, c, d in steps)

    return best(u, v)[1:]
