from functools import cache


def align(u, v, score, gap):
    @cache
    def best(x, y):
        if not x or not y:
            return gap * len(x + y), x + "-" * len(y), "-" * len(x) + y
        options = []
        for points, a, b, rest in (
            (gap, x[0], "-", best(x[1:], y)),
            (gap, "-", y[0], best(x, y[1:])),
            (score[x[0], y[0]], x[0], y[0], best(x[1:], y[1:])),
        ):
            options.append((points + rest[0], a + rest[1], b + rest[2]))
        return max(options)

    return list(best(u, v)[1:])
