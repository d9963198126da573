# Caught by: Counts every occurrence
def count_occurrences(text, pattern):
    count = matched = i = 0
    while i < len(text):
        matched = matched + 1 if text[i] == pattern[matched] else int(text[i] == pattern[0])
        i += 1
        if matched == len(pattern):
            count += 1
            i, matched = i - matched + 1, 0
    return count
