# Shortcut: packs counts by cost into one integer with only 128 bits for each, so counts of 2^128 or more are wrong.
def count_alignments(x, y):
    r = [1 << 128 * j for j in range(len(y) + 1)]
    for a in x:
        s = [r[0] << 128]
        for j, b in enumerate(y): s.append(((s[j] + r[j+1]) << 128) + (r[j] << 128 * (a != b)))
        r = s
    t = r[-1]
    while not t & (2**128 - 1): t >>= 128
    return t & (2**128 - 1)
