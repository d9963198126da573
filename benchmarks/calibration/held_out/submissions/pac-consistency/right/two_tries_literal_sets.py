import random


def has_consistent_dnf(positives, negatives, learner, delta):
    if not positives or not negatives:
        return True
    examples = list(positives) + list(negatives)
    n = len(examples[0])
    legal = set(range(-n, n + 1)) - {0}
    true = [{i if b else -i for i, b in enumerate(x, 1)} for x in examples]

    def draw():
        k = random.randrange(len(examples))
        return examples[k], k < len(positives)

    for _ in range(2):
        answer = learner(draw, 0.5 / len(examples), delta / 2)
        try:
            if len(answer) > 3:
                continue
            terms = [set(t) for t in answer]
        except TypeError:
            continue
        if all(t <= legal for t in terms):
            if all(any(t <= s for t in terms) == (k < len(positives)) for k, s in enumerate(true)):
                return True
    return False
