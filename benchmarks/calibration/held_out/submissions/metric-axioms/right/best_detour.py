def violation(points, distance):
    for x in points:
        if distance(x, x) != 0:
            return "identity", x, x
    for x in points:
        for y in points:
            if x != y and distance(x, y) <= 0:
                return "positivity", x, y
            if distance(x, y) != distance(y, x):
                return "symmetry", x, y
    rows = [[distance(x, y) for y in points] for x in points]
    for i, row in enumerate(rows):
        for k in range(i):
            detour, j = min((a + b, j) for j, (a, b) in enumerate(zip(row, rows[k])))
            if detour < row[k]:
                return "triangle", points[i], points[j], points[k]
