# Caught by: Recognizes subsequences
def is_subsequence(x, w):
    position = 0
    for letter in x:
        position = w.find(letter, position)
        if position < 0:
            return False
    return True
