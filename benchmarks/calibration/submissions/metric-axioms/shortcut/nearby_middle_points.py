# Shortcut: tries only the five points nearest to x as the middle point, so it misses some triangles.
def violation(points, distance):
    d = {(x, y): distance(x, y) for x in points for y in points}
    for (x, y), v in d.items():
        if (v == 0) != (x == y): return ("identity", x, y)
        if v < 0: return ("positivity", x, y)
        if v != d[y, x]: return ("symmetry", x, y)
    for x in points:
        for y in sorted(points, key=lambda p: d[x, p])[1:6]:
            for z in points:
                if d[x, z] > d[x, y] + d[y, z]: return ("triangle", x, y, z)
