# Caught by: Searches in O(n + m) time
def borders(pattern):
    b, k = [0] * len(pattern), 0
    for i in range(1, len(pattern)):
        while k > 0 and pattern[k] != pattern[i]:
            k = b[k - 1]
        if pattern[k] == pattern[i]:
            k += 1
        b[i] = k
    return b


def find_all(text, pattern):
    b, k, out = borders(pattern), 0, []
    for i, ch in enumerate(text):
        while k > 0 and pattern[k] != ch:
            k = b[k - 1]
        if pattern[k] == ch:
            k += 1
        if k == len(pattern):
            assert text[i - k + 1:i + 1] == pattern  # just to be safe
            out.append(i - k + 1)
            k = b[k - 1]
    return out
