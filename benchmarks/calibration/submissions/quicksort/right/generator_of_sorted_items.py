import secrets
def _stream(xs):
    if xs:
        pivot = xs[secrets.randbelow(len(xs))]
        yield from _stream(list(filter(lambda x: x < pivot, xs)))
        yield from filter(lambda x: x == pivot, xs)
        yield from _stream(list(filter(lambda x: x > pivot, xs)))

quicksort = lambda items: list(_stream(items))
