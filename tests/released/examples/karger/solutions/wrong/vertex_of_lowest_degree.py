# Caught by: Finds a minimum cut with probability at least 2/(n(n−1))
def contract(n, edges):
    return {min(range(n), key=lambda vertex: sum(vertex in edge for edge in edges))}
