# Caught by: Finds the longest border of each prefix
def borders(pattern):
    table = [0] * len(pattern)
    k = 0
    for i in range(1, len(pattern)):
        if k > 0 and pattern[i] != pattern[k]:
            k = table[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        table[i] = k
    return table

def find_all(text, pattern):
    table = borders(pattern)
    hits = []
    k = 0
    for i, c in enumerate(text):
        while k > 0 and c != pattern[k]:
            k = table[k - 1]
        if c == pattern[k]:
            k += 1
        if k == len(pattern):
            hits.append(i - k + 1)
            k = table[k - 1]
    return hits
