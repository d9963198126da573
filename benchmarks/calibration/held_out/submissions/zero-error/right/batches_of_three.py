def decide(proves_yes, proves_no):
    yes = no = False
    while not (yes or no):
        yes = any(proves_yes() for _ in range(3))
        no = any(proves_no() for _ in range(3))
    assert yes != no
    return yes
