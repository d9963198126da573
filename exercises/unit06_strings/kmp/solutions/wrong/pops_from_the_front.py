# Caught by: Searches in O(n + m) time
def borders(pattern):
    table, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        while k and pattern[i] != pattern[k]:
            k = table[k - 1]
        k += pattern[i] == pattern[k]
        table[i] = k
    return table


def find_all(text, pattern):
    table, found, k = borders(pattern), [], 0
    letters = list(text)
    for i in range(len(text)):
        letter = letters.pop(0)
        while k and letter != pattern[k]:
            k = table[k - 1]
        k += letter == pattern[k]
        if k == len(pattern):
            found.append(i + 1 - k)
            k = table[-1]
    return found
