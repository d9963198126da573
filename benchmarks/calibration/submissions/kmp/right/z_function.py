def z_function(s):
    z = [0] * len(s)
    l = r = 0
    for i in range(1, len(s)):
        if i < r:
            z[i] = min(r - i, z[i - l])
        while i + z[i] < len(s) and s[z[i]] == s[i + z[i]]:
            z[i] += 1
        if i + z[i] > r:
            l, r = i, i + z[i]
    return z


def borders(pattern):
    table = [0] * len(pattern)
    for i, length in enumerate(z_function(pattern)):
        for j in range(length - 1, -1, -1):
            if table[i + j]:
                break
            table[i + j] = j + 1
    return table


def find_all(text, pattern):
    z = z_function(pattern + text)
    return [i for i in range(len(text)) if z[len(pattern) + i] >= len(pattern)]
