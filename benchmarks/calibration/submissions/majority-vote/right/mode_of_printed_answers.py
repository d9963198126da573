import math, statistics
def majority_vote(test, epsilon, delta):
    answers = []
    while len(answers) < 4 / epsilon ** 2 * math.log(1 / delta):
        answers.append(test())
    print("asked", len(answers), "times, yes:", answers.count(True))
    return statistics.mode(answers)
