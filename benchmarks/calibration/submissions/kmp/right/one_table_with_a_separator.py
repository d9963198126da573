def borders(s):
    pi = [0] * len(s)
    for i in range(1, len(s)):
        j = pi[i - 1]
        while j > 0 and s[i] != s[j]:
            j = pi[j - 1]
        if s[i] == s[j]:
            j += 1
        pi[i] = j
    return pi


def find_all(text, pattern):
    m = len(pattern)
    joined = [*pattern, None, *text]
    return [i - 2 * m for i, k in enumerate(borders(joined)) if k == m]


if __name__ == "__main__":
    import re
    assert find_all("abab", "ab") == [match.start() for match in re.finditer("(?=ab)", "abab")]
