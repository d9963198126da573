def prefix_distance(x, y):
    """Return 2 ** -(the length of the longest common prefix), or 0 for equal strings."""
    raise NotImplementedError


def tree_distance(s, t):
    """Return 2 ** -(the least depth at which the trees differ), or 0 for equal trees."""
    raise NotImplementedError


def distance_from_similarity(x, y, s):
    """Return the distance between x and y that the similarity s gives."""
    raise NotImplementedError


def feature_distance(x, y, features):
    """Return the Euclidean distance between the feature vectors of x and y."""
    raise NotImplementedError


def prototype_embedding(w, prototypes, distance):
    """Return the list of distances from w to each prototype."""
    raise NotImplementedError
