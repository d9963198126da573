import heapq
import math


def distances(n, edges, source):
    """Return the length of a shortest path from source to each vertex, or math.inf."""
    raise NotImplementedError
