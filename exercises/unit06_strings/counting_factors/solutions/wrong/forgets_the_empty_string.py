# Caught by: Counts the different substrings
def distinct_substrings(w):
    return len({w[i:j] for i in range(len(w)) for j in range(i + 1, len(w) + 1)})
