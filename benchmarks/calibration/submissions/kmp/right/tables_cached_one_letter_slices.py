_tables = {}
def borders(pattern):
    if pattern not in _tables:
        lps = [0] * len(pattern)
        i, k = 1, 0
        while i < len(pattern):
            if pattern[i:i+1] == pattern[k:k+1]:
                k += 1; lps[i] = k; i += 1
            elif k: k = lps[k-1]
            else: i += 1
        _tables[pattern] = tuple(lps)
    return list(_tables[pattern])
def find_all(text, pattern):
    lps = borders(pattern)
    res = []
    i = j = 0
    while i < len(text):
        if text[i:i+1] == pattern[j:j+1]:
            i += 1; j += 1
            if j == len(pattern):
                print("Found pattern at index " + str(i - j))
                res.append(i - j)
                j = lps[j-1]
        elif j: j = lps[j-1]
        else: i += 1
    return res
