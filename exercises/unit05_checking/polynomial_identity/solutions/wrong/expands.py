# Caught by: Makes O(n) arithmetic operations a round
def expand(polynomials):
    product = {0: 1}
    for p in polynomials:
        terms = {}
        for i, a in product.items():
            for j, b in enumerate(p):
                terms[i + j] = terms.get(i + j, 0) + a * b
        product = terms
    return {i: a for i, a in product.items() if a}


def same_product(ps, qs, rounds):
    return expand(ps) == expand(qs)
