def count_occurrences(text, pattern):
    count, start = 0, text.find(pattern)
    while start != -1:
        count += 1
        start = text.find(pattern, start + 1)
    return count


def is_subsequence(x, w):
    rest = iter(w)
    return all(letter in rest for letter in x)
