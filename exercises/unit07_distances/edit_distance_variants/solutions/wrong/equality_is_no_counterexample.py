# Caught by: Breaks the triangle inequality
def triangle_counterexample():
    return "a", "a", "b"
