def decide(proves_yes, proves_no):
    while True:
        if proves_yes():
            return True
        if proves_no():
            return False
