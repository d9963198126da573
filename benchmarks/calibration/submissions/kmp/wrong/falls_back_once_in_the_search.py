# Caught by: Finds every occurrence
def borders(pattern):
    B = [0] * len(pattern)
    k = 0
    for i in range(1, len(pattern)):
        while k > 0 and pattern[i] != pattern[k]:
            k = B[k-1]
        if pattern[i] == pattern[k]:
            k = k + 1
        B[i] = k
    return B

def find_all(text, pattern):
    B = borders(pattern)
    positions = []
    k = 0
    for i in range(len(text)):
        if k > 0 and text[i] != pattern[k]:
            k = B[k-1]
        if text[i] == pattern[k]:
            k = k + 1
        else:
            k = 0
        if k == len(pattern):
            positions.append(i - k + 1)
            k = B[k-1]
    return positions

print(find_all("aaabcacabacac", "abac"))
