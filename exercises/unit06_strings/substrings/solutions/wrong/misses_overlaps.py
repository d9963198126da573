# Caught by: Counts every occurrence
def count_occurrences(text, pattern):
    return text.count(pattern)
