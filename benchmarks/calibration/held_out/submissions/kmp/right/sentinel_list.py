def borders(pattern):
    table = [0] * len(pattern)
    for i in range(1, len(pattern)):
        k = table[i - 1]
        while k and pattern[k] != pattern[i]:
            k = table[k - 1]
        table[i] = k + (pattern[k] == pattern[i])
    return table


def find_all(text, pattern):
    m = len(pattern)
    return [i - 2 * m for i, k in enumerate(borders([*pattern, None, *text])) if k == m]
