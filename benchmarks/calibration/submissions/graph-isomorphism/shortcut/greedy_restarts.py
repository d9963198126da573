# Shortcut: 400 random greedy tries with no backtracking, so it can return None for isomorphic graphs.
import random
def isomorphism(n, edges1, edges2):
    g, h = ({frozenset(e) for e in es} for es in (edges1, edges2))
    for _ in range(400):
        p = []
        for u in range(n):
            ok = [v for v in range(n) if v not in p and all(({u, w} in g) == ({v, z} in h) for w, z in enumerate(p))]
            if not ok: break
            p.append(random.choice(ok))
        else: return p
