# Caught by: Counts the different subsequences
def distinct_subsequences(w):
    counts = [1]
    for i, letter in enumerate(w):
        first = w.find(letter, 0, i)
        counts.append(2 * counts[-1] - (counts[first] if first >= 0 else 0))
    return counts[-1]
