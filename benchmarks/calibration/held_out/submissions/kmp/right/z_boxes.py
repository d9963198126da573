def z_array(s):
    n = len(s)
    z = [0] * n
    lo = hi = 0
    for i in range(1, n):
        k = min(hi - i, z[i - lo]) if i < hi else 0
        while i + k < n and s[k] == s[i + k]:
            k += 1
        z[i] = k
        if i + k > hi:
            lo, hi = i, i + k
    return z


def borders(pattern):
    out = [0] * len(pattern)
    for i, k in enumerate(z_array(pattern)):
        while k and not out[i + k - 1]:
            out[i + k - 1] = k
            k -= 1
    return out


def find_all(text, pattern):
    m = len(pattern)
    z = z_array(pattern + text)
    return [index for index in range(len(text)) if z[m + index] >= m]
