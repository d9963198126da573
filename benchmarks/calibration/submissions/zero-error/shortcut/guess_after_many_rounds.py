# Shortcut: answers False without a proof after 15,000 rounds.
def decide(proves_yes, proves_no):
    for _ in range(15000):
        yes = proves_yes()
        if yes or proves_no():
            return yes
    return False
