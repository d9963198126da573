# Caught by: Uses no built-in search
def borders(pattern):
    table, k = [], 0
    for i in range(len(pattern)):
        k = min(k + 1, i)
        while not pattern[:i + 1].endswith(pattern[:k]):
            k -= 1
        table.append(k)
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
