from functools import cache


def weighted_edit_distance(u, v, cost):
    @cache
    def d(x, y):
        edits = {(x[:1], ""), ("", y[:1]), (x[:1], y[:1])} - {("", "")}
        return min((cost[a, b] + d(x[len(a) :], y[len(b) :]) for a, b in edits), default=0)

    return d(u, v)
