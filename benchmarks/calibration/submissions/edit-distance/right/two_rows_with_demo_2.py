def edit_distance(u: str, v: str) -> int:
    """Levenshtein distance."""
    prev: list[int] = list(range(len(v) + 1))
    for i, a in enumerate(u, 1):
        cur = [i]
        for j, b in enumerate(v, 1):
            cur.append(min(prev[j] + 1, cur[-1] + 1, prev[j - 1] + (a != b)))
        prev = cur
    return prev[-1]

for x, y in [("sunday", "saturday"), ("", ""), ("flaw", "lawn")]:
    print(f"{x!r} -> {y!r}: {edit_distance(x, y)}")
