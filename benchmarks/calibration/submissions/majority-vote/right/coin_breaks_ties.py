import math, random

def majority_vote(test, eps, delta):
    N = int(4 * math.log(1 / delta) / (eps * eps)) + 1
    yes = no = 0
    while yes + no < N and max(yes, no) <= N / 2:
        if test() == True:
            yes += 1
        else:
            no += 1
    if yes == no:
        return random.choice([True, False])
    return yes > no

trials = [majority_vote(lambda: random.random() < 0.6, 0.1, 0.05) for _ in range(20)]
import matplotlib.pyplot as plt
plt.hist(trials)
plt.show()
