from functools import cache


@cache
def best(x, y):
    """The edit distance, and the number of alignments that reach it."""
    if not x or not y:
        return len(x + y), 1
    steps = [(best(x[1:], y), 1), (best(x, y[1:]), 1), (best(x[1:], y[1:]), x[0] != y[0])]
    least = min(distance + cost for (distance, _), cost in steps)
    return least, sum(count for (distance, count), cost in steps if distance + cost == least)


def count_alignments(x, y):
    return best(x, y)[1]
