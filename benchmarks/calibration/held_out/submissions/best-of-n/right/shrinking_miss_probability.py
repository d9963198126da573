def best_of(attempt, value, epsilon, delta, maximize):
    champion = attempt()
    score = value(champion)
    miss = 1 - epsilon
    while miss > delta:
        rival = attempt()
        v = value(rival)
        if (v > score) if maximize else (v < score):
            champion, score = rival, v
        miss *= 1 - epsilon
    return champion
