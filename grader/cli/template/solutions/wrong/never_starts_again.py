# Caught by: Finds the largest sum
def best_run(numbers):
    best = total = 0
    for number in numbers:
        total += number
        best = max(best, total)
    return best
