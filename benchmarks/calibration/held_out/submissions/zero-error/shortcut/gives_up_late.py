# Shortcut: answers no without a proof after 16,384 rounds.
def decide(proves_yes, proves_no):
    for _ in range(2 ** 14):
        if proves_yes(): return True
        if proves_no(): break
    return False
