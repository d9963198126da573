# Caught by: Lists the distances to the prototypes
def prototype_embedding(w, prototypes, distance):
    return [distance(p, w) for p in prototypes]
