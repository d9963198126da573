# Caught by: Finds every occurrence
def borders(pattern):
    table = [0] * len(pattern)
    k = 0
    for i in range(1, len(pattern)):
        while k > 0 and pattern[i] != pattern[k]:
            k = table[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        table[i] = k
    return table

def find_all(text, pattern):
    m = len(pattern)
    pi = borders(pattern + "#" + text)
    return [i - 2 * m for i in range(m + 1, len(pi)) if pi[i] == m]
