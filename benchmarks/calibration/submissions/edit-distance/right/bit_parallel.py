# Myers' bit-vector algorithm: one column of the table lives in two integers.
def edit_distance(u, v):
    if not u:
        return len(v)
    masks = {}
    for i, ch in enumerate(u):
        masks[ch] = masks.get(ch, 0) | (1 << i)
    full = (1 << len(u)) - 1
    top = 1 << (len(u) - 1)
    up, down, score = full, 0, len(u)
    for ch in v:
        eq = masks.get(ch, 0)
        xv = eq | down
        xh = (((eq & up) + up) ^ up) | eq
        plus = down | ~(xh | up)
        minus = up & xh
        if plus & top:
            score += 1
        elif minus & top:
            score -= 1
        plus = (plus << 1) | 1
        minus <<= 1
        up = (minus | ~(xv | plus)) & full
        down = plus & xv & full
    return score
