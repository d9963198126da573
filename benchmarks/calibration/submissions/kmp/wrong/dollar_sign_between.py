# Caught by: Finds every occurrence
def borders(s: str) -> list[int]:
    pi = [0] * len(s)
    for i in range(1, len(s)):
        j = pi[i - 1]
        while j > 0 and s[i] != s[j]:
            j = pi[j - 1]
        pi[i] = j + 1 if s[i] == s[j] else 0
    return pi


def find_all(text: str, pattern: str) -> list[int]:
    m = len(pattern)
    pi = borders(pattern + "$" + text)
    return [i - 2 * m for i in range(2 * m, len(pi)) if pi[i] == m]
