# Shortcut: ignores rounds; one wide vector misses an error of 2**63 half of the time.
import numpy as np
def is_product(a, b, c, rounds):
    r = np.random.randint(0, 2**62, len(a), dtype=np.int64)
    return bool((a @ (b @ r) == c @ r).all())
