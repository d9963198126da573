# Caught by: Takes O(n) time
def best_run(numbers):
    best = 0
    for start in range(len(numbers)):
        total = 0
        for number in numbers[start:]:
            total += number
            best = max(best, total)
    return best
