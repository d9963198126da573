import sys
sys.setrecursionlimit(100000)
def step(p, table, k, ch):
    if k < len(p) and p[k] == ch:
        return k + 1
    return 0 if k == 0 else step(p, table, table[k - 1], ch)
def borders(pattern: str) -> list[int]:
    table = [0] if pattern else []
    for ch in pattern[1:]:
        table.append(step(pattern, table, table[-1], ch))
    return table
def find_all(text: str, pattern: str) -> list[int]:
    table, k, found = borders(pattern), 0, []
    for index, ch in enumerate(text):
        k = step(pattern, table, k, ch)
        if k == len(pattern):
            found.append(index + 1 - k)
    return found
