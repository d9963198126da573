from random import choice


def quicksort(xs):
    if all(a <= b for a, b in zip(xs, xs[1:])):
        return xs
    p = choice(xs)
    return quicksort(list(filter(lambda x: x < p, xs))) + list(filter(lambda x: x == p, xs)) + quicksort(list(filter(lambda x: x > p, xs)))
