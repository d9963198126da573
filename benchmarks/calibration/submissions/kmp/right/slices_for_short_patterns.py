from itertools import accumulate
def borders(pattern):
    t = []
    k = -1
    for c in pattern:
        while k >= 0 and pattern[k] != c:
            k = t[k - 1] if k else -1
        k += 1
        t.append(k)
    return t
def find_all(text, pattern):
    m = len(pattern)
    if m <= 8:
        return [i for i in range(len(text)) if text[i:i + m] == pattern]
    t = borders(pattern)
    def move(k, c):
        while k and (k == m or pattern[k] != c):
            k = t[k - 1]
        return k + (pattern[k] == c)
    return [i - m for i, k in enumerate(accumulate(text, move, initial=0)) if k == m]
