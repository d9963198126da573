# Caught by: Measures between feature vectors
def feature_distance(x, y, features):
    return sum(abs(f(x) - f(y)) for f in features)
