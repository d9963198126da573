import functools, math
@functools.cache
def runs(e, d):
    return math.ceil(4 * math.log(1 / d) / e ** 2)
def majority_vote(test, epsilon, delta):
    if epsilon == 0.5:
        return test()
    score = {True: 0, False: 0}
    while max(score.values()) <= runs(epsilon, delta) // 2:
        score[test()] += 1
    return max(score, key=score.get)
