def violation(points, distance):
    n = len(points)
    m = [[0] * n for _ in points]
    for i, x in enumerate(points):
        if distance(x, x) != 0:
            return "identity", x, x
        for j, y in enumerate(points[:i]):
            if distance(x, y) != distance(y, x):
                return "symmetry", x, y
            m[i][j] = m[j][i] = distance(x, y)
            if m[i][j] <= 0:
                return "positivity", x, y
    for i in range(n):
        for k in range(i):
            length, j = min((m[i][j] + m[j][k], j) for j in range(n))
            if length < m[i][k]:
                return "triangle", points[i], points[j], points[k]
