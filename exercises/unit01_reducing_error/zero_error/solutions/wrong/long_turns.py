# Caught by: Makes at most 20 calls on average
def decide(proves_yes, proves_no):
    while True:
        if any(proves_yes() for _ in range(50)):
            return True
        if any(proves_no() for _ in range(50)):
            return False
