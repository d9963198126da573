# Caught by: Takes its formula from the learner
def has_consistent_dnf(positives, negatives, learner, delta):
    def extend(terms, rest):
        if not rest:
            return True
        true = set(enumerate(rest[0]))
        for place, term in enumerate([*terms, true][:3]):
            sound = not any(term & true <= set(enumerate(x)) for x in negatives)
            if sound and extend([*terms[:place], term & true, *terms[place + 1 :]], rest[1:]):
                return True
        return False

    return extend([], positives)
