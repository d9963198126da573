from functools import lru_cache
from collections import deque

@lru_cache(maxsize=None)
def edit_distance(u, v):
    while u and v and u[0] == v[0]:
        u, v = u[1:], v[1:]
    while u and v and u[-1] == v[-1]:
        u, v = u[:-1], v[:-1]
    q = deque(range(len(v) + 1))
    for a in u:
        diag = q.popleft()
        q.append(diag + 1)
        for b in v:
            up = q.popleft()
            q.append(min(up + 1, q[-1] + 1, diag + (a != b)))
            diag = up
    return q[-1]
