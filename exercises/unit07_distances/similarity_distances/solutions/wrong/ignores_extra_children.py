# Caught by: Measures by the depth of the first difference
def tree_distance(s, t):
    return 1 if s[0] != t[0] else max(map(tree_distance, s[1], t[1]), default=0) / 2
