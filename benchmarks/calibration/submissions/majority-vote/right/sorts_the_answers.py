import math, random

def majority_vote(test, epsilon, delta):
    N = int(4 / epsilon ** 2 * math.log(1 / delta)) + 1
    answers = []
    while len(answers) < N:
        answers.append(str(test()))
    answers.sort()
    print("asked", N, "times;", answers.count("True"), "said yes")
    if answers[N // 2] == "True":
        return True
    else:
        return False

print(majority_vote(lambda: random.random() < 0.8, 0.3, 0.000001))
