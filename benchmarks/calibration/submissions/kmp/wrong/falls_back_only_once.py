# Caught by: Finds the longest border of each prefix
def borders(pattern):
    table, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        if k and pattern[i] != pattern[k]:
            k = table[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        table[i] = k
    return table


def find_all(text, pattern):
    table, found, k = borders(pattern), [], 0
    for i, ch in enumerate(text):
        while k and ch != pattern[k]:
            k = table[k - 1]
        k += ch == pattern[k]
        if k == len(pattern):
            found.append(i - k + 1)
            k = table[k - 1]
    return found
