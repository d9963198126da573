from itertools import cycle


def decide(proves_yes, proves_no):
    return next(answer for answer, test in cycle([(False, proves_no), (True, proves_yes)]) if test())
