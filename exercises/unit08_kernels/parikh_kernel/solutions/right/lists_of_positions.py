def positions(w):
    found = {}
    for i in range(len(w)):
        found.setdefault(w[i], []).append(i)
    return found


def parikh_kernel(x, y):
    in_y = positions(y)
    total = 0
    for letter in x:
        total += len(in_y.get(letter, []))
    return total
