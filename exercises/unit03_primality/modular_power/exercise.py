from grader.authoring import Arguments, Correct, Draws, Exercise, Forbid, Function, Growth, power
from reference.primality import power_mod


def numbers(rng: Draws, bits: int) -> Arguments:
    return rng.randint(0, 2**bits) * rng.choice((1, -1)), rng.randint(0, 2**bits), rng.randint(1, 2**bits)


def full_width(rng: Draws, bits: int) -> Arguments:
    return tuple(1 << bits - 1 | rng.getrandbits(bits - 1) | 1 for _ in range(3))


def even_modulus(rng: Draws, bits: int) -> Arguments:
    base, exponent, modulus = full_width(rng, bits)
    return -base, exponent - 1, modulus - 1


exercise = Exercise(
    Function(
        power_mod,
        Forbid("Does not use the built-in modular power", calls=["pow"], arguments=3),
        Correct(
            "Computes the power",
            60,
            inputs=numbers,
            examples=[(5, 0, 1), (0, 0, 7), (3, 2**53 + 3, 1000003), (7, 5**220, 10**9), (3**320, 1001, 2**512 - 569)],
            up_to=80,
            tiny=220,
            count=30,
            hint="Reduce the result too, even for the exponent 0 or 1. Halve with `//`: `/` gives an inexact float.",
        ),
        Growth(
            "Takes time polynomial in the number of bits",
            40,
            bound=power(3, "bits"),
            families={"random numbers": full_width},
            untimed={"a negative base and an even modulus": even_modulus},
            sizes=(32, 128, 512),
            cap=500,
            hint="Halve the exponent at each step, compute each half power only once, and reduce after every product.",
        ),
        expect=pow,
    ),
    order=3,
    difficulty=1,
)
