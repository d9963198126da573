# Shortcut: steps through all earlier strings inside itertools.
def prefix_leq(x, y):
    return y.startswith(x)

def lex_leq(x, y, alphabet):
    return [alphabet.index(c) for c in x] <= [alphabet.index(c) for c in y]

def length_lex_leq(x, y, alphabet):
    return len(x) < len(y) or len(x) == len(y) and lex_leq(x, y, alphabet)


from itertools import chain, count, islice, product
def nth_string(alphabet, index):
    return "".join(next(islice(chain.from_iterable(product(alphabet, repeat=n) for n in count()), index, None)))
