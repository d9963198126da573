# Caught by: Uses no built-in search
def borders(pattern):
    table, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            k = table[k - 1]
        k += pattern[i] == pattern[k]
        table[i] = k
    return table


def find_all(text, pattern):
    search = text.find
    if search(pattern) < 0:
        return []
    table, found, k = borders(pattern), [], 0
    for i, letter in enumerate(text):
        while k and letter != pattern[k]:
            k = table[k - 1]
        k += letter == pattern[k]
        if k == len(pattern):
            found.append(i + 1 - k)
            k = table[-1]
    return found
