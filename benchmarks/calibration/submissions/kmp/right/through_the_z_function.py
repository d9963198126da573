def zf(s):
    n = len(s); z = [0] * n; l = r = 0
    for i in range(1, n):
        if i < r: z[i] = min(r - i, z[i - l])
        while i + z[i] < n and s[z[i]] == s[i + z[i]]: z[i] += 1
        if i + z[i] > r: l, r = i, i + z[i]
    return z
def borders(pattern):
    b = [0] * len(pattern)
    for i, k in enumerate(zf(pattern)):
        if k: b[i + k - 1] = max(b[i + k - 1], k)
    for i in reversed(range(len(b) - 1)):
        b[i] = max(b[i], b[i + 1] - 1)
    return b
def find_all(text, pattern):
    m = len(pattern)
    return [i for i, k in enumerate(zf(pattern + text)[m:]) if k >= m]
