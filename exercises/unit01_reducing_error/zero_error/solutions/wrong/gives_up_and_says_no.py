# Caught by: Is never wrong
def decide(proves_yes, proves_no):
    for _ in range(1000):
        if proves_yes():
            return True
        if proves_no():
            return False
    return False
