def dewey_trees(n, memo={1: 1}):
    if n not in memo:
        memo[n] = sum(dewey_trees(i) * dewey_trees(n - i) for i in range(1, n))
    return memo[n]

def binary_trees(n, memo={0: 1}):
    if n not in memo:
        memo[n] = sum(binary_trees(i) * binary_trees(n - 1 - i) for i in range(n))
    return memo[n]
