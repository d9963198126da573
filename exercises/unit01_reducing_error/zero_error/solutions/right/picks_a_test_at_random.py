import random


def decide(proves_yes, proves_no):
    while True:
        answer = random.choice([True, False])
        if (proves_yes if answer else proves_no)():
            return answer
