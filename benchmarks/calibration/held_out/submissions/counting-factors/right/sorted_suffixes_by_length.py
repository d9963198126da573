from itertools import takewhile


def distinct_substrings(w):
    tails = sorted(w[i:] for i in range(len(w) + 1))
    total = 1
    for s, t in zip(tails, tails[1:]):
        total += len(t) - len(list(takewhile(lambda p: p[0] == p[1], zip(s, t))))
    return total


def distinct_subsequences(w):
    n = len(w)
    d = [[1] + [0] * n for _ in range(n + 1)]
    for i in range(n):
        p = w.rfind(w[i], 0, i)
        for k in range(1, n + 1):
            d[i + 1][k] = d[i][k] + d[i][k - 1] - (d[p][k - 1] if p >= 0 else 0)
    return sum(d[n])


def repeats(u, x):
    def fits(s):
        rest = iter(x)
        return all(c in rest for c in s)
    return max(k for k in range(len(x) + 1) if fits(u * k))


assert distinct_subsequences("aba") == 7
