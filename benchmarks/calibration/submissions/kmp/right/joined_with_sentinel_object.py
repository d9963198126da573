def borders(pattern):
    pi = [0] * len(pattern)
    for i in range(1, len(pattern)):
        k = pi[i - 1]
        while k and pattern[i] != pattern[k]:
            k = pi[k - 1]
        pi[i] = k + (pattern[i] == pattern[k])
    return pi
def find_all(text, pattern):
    m = len(pattern)
    return [i - 2 * m for i, k in enumerate(borders([*pattern, object(), *text])) if k == m]
print(borders("abacabab"), find_all("aaaa", "aaa"))
