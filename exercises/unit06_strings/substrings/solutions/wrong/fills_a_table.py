# Caught by: Tests for a subsequence in O(|w|) time
def is_subsequence(x, w):
    fits = [True] + [False] * len(x)
    for letter in w:
        for i in range(len(x), 0, -1):
            fits[i] = fits[i] or (fits[i - 1] and x[i - 1] == letter)
    return fits[-1]
