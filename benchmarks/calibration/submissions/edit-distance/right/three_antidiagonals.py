"""Sweep the table by antidiagonals; only the last two are needed."""


def edit_distance(u: str, v: str) -> int:
    n, m = len(u), len(v)
    older: dict[int, int] = {}
    old: dict[int, int] = {}
    for s in range(n + m + 1):
        new = {}
        for i in range(max(0, s - m), min(n, s) + 1):
            j = s - i
            if i == 0 or j == 0:
                new[i] = s
            else:
                new[i] = min(old[i] + 1, old[i - 1] + 1, older[i - 1] + (u[i - 1] != v[j - 1]))
        older, old = old, new
    return old[n]


print("kitten/sitting:", edit_distance("kitten", "sitting"))
