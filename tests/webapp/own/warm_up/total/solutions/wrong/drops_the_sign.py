# Caught by: Adds negative numbers
def total(numbers):
    return sum(map(abs, numbers))
