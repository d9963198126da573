from functools import reduce

def rank(w, alphabet):
    return reduce(lambda r, c: r * len(alphabet) + alphabet.find(c) + 1, w, 0)

def prefix_leq(x, y):
    return len(x) <= len(y) and all(a == b for a, b in zip(x, y))

def lex_leq(x, y, alphabet):
    for a, b in zip(x, y):
        if a != b:
            return alphabet.find(a) < alphabet.find(b)
    return len(x) <= len(y)

def length_lex_leq(x, y, alphabet):
    return rank(x, alphabet) <= rank(y, alphabet)

def nth_string(alphabet, index):
    word = []
    while rank(word + [alphabet[0]], alphabet) <= index:
        word.append(alphabet[0])
    for i in range(len(word)):
        for c in reversed(alphabet):
            word[i] = c
            if rank(word, alphabet) <= index:
                break
    return "".join(word)
