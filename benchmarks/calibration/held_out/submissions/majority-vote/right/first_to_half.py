import math

def majority_vote(test, epsilon, delta):
    n = math.ceil(4 * math.log(1 / delta) / epsilon ** 2)
    votes = {True: 0, False: 0}
    while True:
        answer = test()
        votes[answer] += 1
        if votes[answer] > n // 2:
            return answer
