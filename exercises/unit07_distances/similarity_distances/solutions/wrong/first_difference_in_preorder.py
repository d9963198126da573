# Caught by: Measures by the depth of the first difference
def tree_distance(s, t):
    if s[0] != t[0]:
        return 1
    if len(s[1]) != len(t[1]):
        return 0.5
    for a, b in zip(s[1], t[1]):
        if a != b:
            return tree_distance(a, b) / 2
    return 0
