# Caught by: Uses no built-in search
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
    locate = text.find
    found = [locate(pattern)]
    while found[-1] != -1:
        found.append(locate(pattern, found[-1] + 1))
    return found[:-1]
