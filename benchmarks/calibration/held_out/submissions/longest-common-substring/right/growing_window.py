def longest_common_substring(u, v):
    # One slice and one search for each letter of the shorter string.
    if len(u) > len(v):
        u, v = v, u
    best = ""
    for end in range(1, len(u) + 1):
        piece = u[end - len(best) - 1:end]
        if piece in v:
            best = piece
    return best
