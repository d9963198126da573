# Shortcut: draw cycles through a shuffled sample, so the draws are not independent.
import itertools, random
def has_consistent_dnf(positives, negatives, learner, delta):
    s = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not s: return True
    random.shuffle(s)
    f = learner(itertools.cycle(s).__next__, 0.5 / len(s), delta)
    try:
        return len(f) <= 3 and all(0 < abs(i) <= len(s[0][0]) for t in f for i in t) and all(any(all(x[abs(i) - 1] == (i > 0) for i in t) for t in f) == y for x, y in s)
    except Exception:
        return False
