import random
MOD = (1 << 61) - 1
def same_product(ps, qs, rounds):
    longest = max(map(len, ps + qs))
    for _ in range(rounds):
        x = random.getrandbits(40)
        powers = [1]
        while len(powers) < longest:
            powers.append(powers[-1] * x % MOD)
        sides = [1, 1]
        for i, polys in enumerate((ps, qs)):
            for p in polys:
                sides[i] = sides[i] * sum(c * w for c, w in zip(p, powers)) % MOD
        if sides[0] != sides[1]:
            return False
    return True
