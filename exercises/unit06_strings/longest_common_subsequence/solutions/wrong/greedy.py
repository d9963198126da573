# Caught by: Finds a longest common subsequence
def greedy(u, v):
    found, start = "", 0
    for letter in u:
        if letter in v[start:]:
            found, start = found + letter, v.index(letter, start) + 1
    return found


def lcs(u, v):
    return max(greedy(u, v), greedy(v, u), key=len)
