def count_occurrences(text, pattern):
    count, at = 0, text.find(pattern)
    while at >= 0:
        count += 1
        at = text.find(pattern, at + 1)
    return count


def is_subsequence(x, w):
    at = 0
    try:
        for letter in x:
            at = w.index(letter, at) + 1
    except ValueError:
        return False
    return True
