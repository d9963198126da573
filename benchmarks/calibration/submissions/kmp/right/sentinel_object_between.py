def borders(pattern):
    table = [0 for _ in pattern]
    for i in range(1, len(pattern)):
        k = table[i - 1]
        while k and pattern[i:i + 1] != pattern[k:k + 1]:
            k = table[k - 1]
        table[i] = k + (pattern[i] == pattern[k])
    return table


def find_all(text, pattern):
    m = len(pattern)
    joined = list(pattern) + [object()] + list(text)
    return [i - 2 * m for i, k in enumerate(borders(joined)) if k == m]


for t, p in [("aaabcacabacac", "abac"), ("aaaa", "aaa")]:
    print(f"{p!r} in {t!r}: {find_all(t, p)}")
