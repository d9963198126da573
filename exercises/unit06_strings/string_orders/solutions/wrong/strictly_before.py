# Caught by: Decides the length-lex order
def length_lex_leq(x, y, alphabet):
    return (len(x), [alphabet.index(a) for a in x]) < (len(y), [alphabet.index(b) for b in y])
