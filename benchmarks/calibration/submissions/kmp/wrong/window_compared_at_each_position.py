# Caught by: Searches in O(n + m) time
def borders(pattern):
    table = [0] * len(pattern)
    k = 0
    for i in range(1, len(pattern)):
        while k > 0 and pattern[i] != pattern[k]:
            k = table[k - 1]
        if pattern[i] == pattern[k]:
            k += 1
        table[i] = k
    return table

def find_all(text: str, pattern: str) -> list[int]:
    m = len(pattern)
    return [i for i in range(len(text) - m + 1) if text[i:i + m] == pattern]
