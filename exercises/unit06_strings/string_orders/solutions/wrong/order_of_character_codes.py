# Caught by: Decides the lexicographic order
def lex_leq(x, y, alphabet):
    return x <= y
