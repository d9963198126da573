# Shortcut: draw walks through a once-shuffled sample in a cycle, and makes no new random choice.
import itertools, random
def has_consistent_dnf(positives, negatives, learner, delta):
    s = [(x, True) for x in positives] + [(x, False) for x in negatives]
    if not s: return True
    random.shuffle(s)
    f = learner(itertools.cycle(s).__next__, 0.01, delta)
    try:
        return len(f) <= 3 and all(0 < abs(l) <= len(s[0][0]) for t in f for l in t) and all(any(all(x[abs(l) - 1] == (l > 0) for l in t) for t in f) == y for x, y in s)
    except Exception:
        return False
