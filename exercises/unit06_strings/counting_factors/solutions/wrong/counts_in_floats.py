# Caught by: Counts the different subsequences
def distinct_subsequences(w):
    total, before = 1.0, {}
    for letter in w:
        before[letter], total = total, 2 * total - before.get(letter, 0)
    return int(total)
