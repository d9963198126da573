# Caught by: Uses no built-in search
def borders(pattern):
    table = []
    k = -1
    for i in range(len(pattern)):
        k += 1  # a border grows by one at most
        while not pattern[:i + 1].endswith(pattern[:k]):
            k -= 1
        table.append(k)
    return table


def find_all(text, pattern):
    table, k, hits = borders(pattern), 0, []
    for i in range(len(text)):
        while k and (k == len(pattern) or text[i] != pattern[k]):
            k = table[k - 1]
        k += text[i] == pattern[k]
        if k == len(pattern):
            hits.append(i + 1 - k)
    return hits
