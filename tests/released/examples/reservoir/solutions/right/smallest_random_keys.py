import heapq
import random


def sample(stream, k):
    return heapq.nsmallest(k, stream, key=lambda item: random.random())
