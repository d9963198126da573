# Caught by: Builds the table in O(m) time
def borders(p):
    out = []
    k = -1
    for i in range(1, len(p) + 1):
        k += 1
        while p[:k] != p[i - k:i]:
            k -= 1
        out.append(k)
    return out

def find_all(text, pattern):
    table = borders(pattern)
    hits = []
    k = 0
    for i, c in enumerate(text):
        while k > 0 and c != pattern[k]:
            k = table[k - 1]
        if c == pattern[k]:
            k += 1
        if k == len(pattern):
            hits.append(i - k + 1)
            k = table[k - 1]
    return hits
