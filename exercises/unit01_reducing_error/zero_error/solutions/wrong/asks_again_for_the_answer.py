# Caught by: Is never wrong
def decide(proves_yes, proves_no):
    while not (proves_yes() or proves_no()):
        pass
    return proves_yes()
