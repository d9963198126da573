def borders(pattern):
    if len(pattern) <= 8:
        return [max(k for k in range(i + 1) if pattern[:k] == pattern[i + 1 - k:i + 1]) for i in range(len(pattern))]
    lps, length, i = [0], 0, 1
    while i < len(pattern):
        if pattern[i] == pattern[length]:
            length += 1
        elif length > 0:
            length = lps[length - 1]
            continue
        lps.append(length)
        i += 1
    return lps


def find_all(text, pattern):
    n, m = len(text), len(pattern)
    if m <= 8:  # not worth a table
        return [i for i in range(n - m + 1) if text[i:i + m] == pattern]
    lps, found, i, j = borders(pattern), [], 0, 0
    while i < n:
        if text[i] == pattern[j]:
            i, j = i + 1, j + 1
            if j == m:
                found.append(i - m)
                j = lps[-1]
        elif j:
            j = lps[j - 1]
        else:
            i += 1
    return found
