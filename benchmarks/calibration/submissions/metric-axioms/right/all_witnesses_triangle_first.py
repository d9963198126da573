def violation(points, distance):
    assert len(set(points)) == len(points)
    d = {x: {y: distance(x, y) for y in points} for x in points}
    found = [("triangle", x, y, z) for x in d for y in d for z in d if d[x][z] > d[x][y] + d[y][z]]
    found += [("symmetry", x, y) for x in d for y in d if d[x][y] != d[y][x]]
    found += [("positivity", x, y) for x in d for y in d if x != y and d[x][y] <= 0]
    found += [("identity", x, x) for x in d if d[x][x] != 0]
    print(len(found), "witnesses")
    return found[0] if found else None
