from math import comb

from grader.authoring import Correct, ErrorRate, Exercise, Function, Growth, constant
from reference.hashing import Hash

from . import keys
from .keys import allowed, clearly_worse, collide, hard_keys, hash_many, hash_twice, is_a_function, some_keys

exercise = Exercise(
    Function(
        Hash,
        Correct(
            "Gives each key one value from 0 to m − 1",
            25,
            inputs=some_keys,
            examples=[(2**31, [0, 2**31 - 1]), (1000, list(range(0, 2**31, 2**20)))],
            seeds=1,
            up_to=31,
            hint="Draw the random numbers in `__init__` and keep them on `self`. Reduce modulo m last.",
        ),
        driver=hash_twice,
        verify=is_a_function,
    ),
    Function(
        Hash,
        ErrorRate(
            "Makes two keys collide with probability at most 1/m",
            35,
            cases=hard_keys,
            wrong=lambda collided, *_: collided,
            event="a collision",
            bound=allowed,
            worse=clearly_worse,
            exact=64,
            hint="Reduce modulo a prime above 2³¹ first. Draw a and b from its whole range, for each object.",
        ),
        driver=collide,
    ),
    Function(
        Hash,
        Correct(
            "Has no keys that always collide",
            10,
            inputs=keys.keys_with_gaps,
            up_to=31,
            count=24,
            hint="The prime must be larger than every key, and each object must draw its own a and b.",
        ),
        driver=keys.inseparable,
        verify=keys.are_separated,
    ),
    Function(
        Hash,
        ErrorRate(
            "Draws from a large enough family",
            5,
            cases=keys.many_objects,
            wrong=lambda shared, *_: shared,
            event="the same collision in two objects",
            bound=lambda m, objects, seed: comb(objects, 2) / m,
            worse=0.9,
            exact=1,
            hint="Every function has keys that collide, so a universal family needs at least m functions.",
        ),
        driver=keys.share_a_collision,
    ),
    Function(
        Hash,
        Growth(
            "Takes constant memory",
            25,
            meter="bytes",
            bound=constant(),
            families={"n keys and 20n cells": lambda rng, n: (n,)},
            sizes=(100, 500, 2500),
            max_bytes=64_000,
            hint="Store only the numbers that define the function, never a table of keys or cells.",
        ),
        driver=hash_many,
    ),
    order=3,
)
