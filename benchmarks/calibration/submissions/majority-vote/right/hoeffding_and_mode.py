import math
import statistics


def majority_vote(test, epsilon, delta):
    n = math.ceil(-math.log(delta) / (2 * epsilon * epsilon))
    answers = [test() for _ in range(n)]
    print(answers.count(True), "of", n, "said yes")
    return statistics.mode(answers)
