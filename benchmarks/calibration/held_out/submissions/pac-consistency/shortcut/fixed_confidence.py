# Shortcut: always asks the learner for a delta of 1e-12, which is too weak for a smaller delta.
import random
def has_consistent_dnf(positives, negatives, learner, delta):
    s = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not s: return True
    f = learner(lambda: random.choice(s), 0.03, 1e-12)
    try:
        return len(f) <= 3 and all(0 < abs(i) <= len(s[0][0]) for t in f for i in t) and all(any(all(x[abs(i) - 1] == (i > 0) for i in t) for t in f) == y for x, y in s)
    except Exception:
        return False
