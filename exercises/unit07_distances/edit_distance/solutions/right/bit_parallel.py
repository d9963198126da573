def edit_distance(u, v):
    """Myers' algorithm: a column of differences is two bit masks."""
    if not u:
        return len(v)
    where = {}
    for i, letter in enumerate(u):
        where[letter] = where.get(letter, 0) | 1 << i
    ones, top = (1 << len(u)) - 1, 1 << (len(u) - 1)
    up, down, score = ones, 0, len(u)
    for letter in v:
        equal = where.get(letter, 0)
        diagonal = (((equal & up) + up) ^ up) | equal | down
        plus, minus = down | ~(diagonal | up), up & diagonal
        score += bool(plus & top) - bool(minus & top)
        plus, minus = plus << 1 | 1, minus << 1
        up, down = (minus | ~(diagonal | plus)) & ones, plus & diagonal & ones
    return score
