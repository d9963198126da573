import functools

@functools.lru_cache(maxsize=8)
def failure(P):
    f = {0: -1}
    for q in range(len(P)):
        k = f[q]
        while k >= 0 and P[k] != P[q]: k = f[k]
        f[q+1] = k+1
    return f

def borders(pattern):
    return list(failure(pattern).values())[1:]

def find_all(text, pattern):
    res = []; k = 0
    for i in range(len(text)):
        while k == len(pattern) or (k >= 0 and pattern[k] != text[i]):
            k = failure(pattern)[k]
        k += 1
        if k == len(pattern): res += [i-k+1]
    return sorted(res)
