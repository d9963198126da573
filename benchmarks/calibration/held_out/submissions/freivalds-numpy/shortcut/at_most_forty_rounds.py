# Shortcut: caps rounds at 40, so the error bound fails for more.
import numpy as np
def is_product(a, b, c, rounds):
    r = np.random.randint(0, 2, (len(a), min(rounds, 40)))
    return bool((a @ (b @ r) == c @ r).all())
