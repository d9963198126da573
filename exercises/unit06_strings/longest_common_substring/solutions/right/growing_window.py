def longest_common_substring(u, v):
    best = ""
    for end in range(1, len(u) + 1):
        longer = u[end - len(best) - 1 : end]
        if longer in v:
            best = longer
    return best
