import random


def fits(terms, positives, negatives):
    def accepted(example):
        true = {i if bit else -i for i, bit in enumerate(example, 1)}
        return any(set(term) <= true for term in terms)

    try:
        return len(terms) <= 3 and all(map(accepted, positives)) and not any(map(accepted, negatives))
    except TypeError:
        return False


def has_consistent_dnf(positives, negatives, learner, delta):
    if not positives or not negatives:
        return True

    def draw():
        label = random.randrange(2)
        return list(random.choice(positives if label else negatives)), label

    epsilon = 1 / (2 * max(len(positives), len(negatives)) + 1)
    return fits(learner(draw, epsilon=epsilon, delta=delta), positives, negatives)
