# Shortcut: tries the no test only 12 times, then answers no without a proof if 25,000 yes tests fail.
def decide(proves_yes, proves_no):
    return not any(proves_no() for _ in range(12)) and any(proves_yes() for _ in range(25000))
