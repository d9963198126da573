# Shortcut: compares a whole window at each position, O(nm), through a memoryview.
def borders(p):
    t = [0] * len(p)
    for i in range(1, len(p)):
        k = t[i - 1]
        while k and p[k] != p[i]:
            k = t[k - 1]
        t[i] = k + (p[k] == p[i])
    return t
def find_all(text, pattern):
    t, p = (memoryview(s.encode("utf-32-le", "surrogatepass")).cast("I") for s in (text, pattern))
    return [i for i in range(len(t) - len(p) + 1) if t[i:i + len(p)] == p]
