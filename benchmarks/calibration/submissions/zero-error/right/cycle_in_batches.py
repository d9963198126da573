from itertools import cycle


def decide(proves_yes, proves_no):
    assert callable(proves_yes) and callable(proves_no)
    turns = cycle([(False, proves_no), (True, proves_yes)])
    return next(answer for answer, test in turns if any(test() for _ in range(3)))


print(decide(lambda: True, lambda: False))
