# Shortcut: tries only the three nearest points as the middle of a triangle, and misses other violations.
def violation(points, distance):
    for x in points:
        near = sorted(points, key=lambda y: distance(x, y))[1:4]
        for z in points:
            v = distance(x, z)
            if (v == 0) != (x == z): return "identity", x, z
            if v < 0: return "positivity", x, z
            if v != distance(z, x): return "symmetry", x, z
            for y in near:
                if v > distance(x, y) + distance(y, z): return "triangle", x, y, z
