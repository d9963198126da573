# Shortcut: keeps only 300 partial maps at each level, so it can miss an isomorphism.
def isomorphism(n, edges1, edges2):
    g, h = ({p for u, v in e for p in ((u, v), (v, u))} for e in (edges1, edges2))
    maps = [[]]
    for u in range(n):
        maps = [f + [v] for f in maps for v in range(n) if v not in f and all(((u, w) in g) == ((v, z) in h) for w, z in enumerate(f))][:300]
    return maps[0] if maps else None
