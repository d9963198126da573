import sys
sys.setrecursionlimit(10000)
def power_mod(base, exponent, modulus):
    memo = {0: 1 % modulus, 1: base % modulus}
    def power(e):
        if e not in memo:
            memo[e] = power(e // 2) * power(e - e // 2) % modulus
        return memo[e]
    return power(exponent)
assert power_mod(2, 10, 1000) == 24
