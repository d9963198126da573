# Caught by: Finds the most repeats
def repeats(u, x):
    return min(x.count(letter) // u.count(letter) for letter in u)
