# Caught by: Finds the string at an index
def nth_string(alphabet, index):
    w = ""
    while index > 0:
        w = alphabet[(index - 1) % len(alphabet)] + w
        index = int((index - 1) / len(alphabet))
    return w
