# Caught by: Decides the lexicographic order
def lex_leq(x, y, alphabet):
    return "".join(str(alphabet.index(a)) for a in x) <= "".join(str(alphabet.index(b)) for b in y)
