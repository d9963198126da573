import math


def majority_vote(test, epsilon, delta):
    needed = math.ceil(4 * math.log(1 / delta) / epsilon ** 2) // 2 + 1
    votes = {True: 0, False: 0}
    while True:
        answer = bool(test())
        votes[answer] += 1
        if votes[answer] == needed:
            return answer
