# Caught by: Is never wrong
def decide(proves_yes, proves_no):
    if proves_no():
        return False
    while not proves_yes():
        pass
    return True
