import random


def decide(proves_yes, proves_no):
    while True:
        guess = random.random() < 0.5
        if (proves_yes if guess else proves_no)():
            return guess
