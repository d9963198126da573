import random


def decide(proves_yes, proves_no):
    tests = {True: proves_yes, False: proves_no}
    while True:
        answer = random.random() < 0.5
        if tests[answer]():
            return answer
