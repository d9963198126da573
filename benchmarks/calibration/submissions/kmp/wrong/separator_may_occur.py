# Caught by: Finds every occurrence
def borders(pattern):
    table, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            k = table[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        table[i] = k
    return table


def find_all(text, pattern):
    m = len(pattern)
    return [i - 2 * m for i, k in enumerate(borders(pattern + "#" + text)) if k == m]
