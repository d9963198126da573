def count_occurrences(text, pattern):
    return sum(text.startswith(pattern, i) for i in range(len(text)))


def is_subsequence(x, w):
    rest = iter(w)
    return all(letter in rest for letter in x)
