"""The model solution. Students never see it; it gives the expected answers and sets the cap on steps."""


def best_run(numbers: list[int]) -> int:
    best = ending_here = 0
    for number in numbers:
        ending_here = max(0, ending_here + number)
        best = max(best, ending_here)
    return best
