# Caught by: Searches in O(n + m) time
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
    table, found, k, read = borders(pattern), [], 0, 0
    while text:
        ch, text = text[0], text[1:]
        read += 1
        while k and ch != pattern[k]:
            k = table[k - 1]
        k += ch == pattern[k]
        if k == len(pattern):
            found.append(read - k)
            k = table[k - 1]
    return found
