def z_values(s):
    z = [0] * len(s)
    left = right = 0
    for i in range(1, len(s)):
        k = min(right - i, z[i - left]) if i < right else 0
        while i + k < len(s) and s[k] == s[i + k]:
            k += 1
        z[i] = k
        if i + k > right:
            left, right = i, i + k
    return z


def borders(pattern):
    table = [0] * len(pattern)
    for i, length in enumerate(z_values(pattern)):
        for j in reversed(range(length)):
            if table[i + j]:
                break
            table[i + j] = j + 1
    return table


def find_all(text, pattern):
    m = len(pattern)
    z = z_values(pattern + text)
    return [i for i in range(len(text)) if z[m + i] >= m]
