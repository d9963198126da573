# Caught by: Tests for a subsequence in O(|w|) time
def is_subsequence(x, w):
    while x and w:
        if x[0] == w[0]:
            x = x[1:]
        w = w[1:]
    return not x
