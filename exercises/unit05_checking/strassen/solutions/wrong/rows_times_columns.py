# Caught by: Multiplies entries at most 7^log₂n times
def multiply(a, b):
    return [[sum(x * y for x, y in zip(row, column)) for column in zip(*b)] for row in a]
