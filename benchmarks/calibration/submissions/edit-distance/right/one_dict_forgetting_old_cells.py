def edit_distance(u, v):
    D = {}
    for i in range(len(u)+1):
        for j in range(len(v)+1):
            if i == 0 or j == 0: D[i, j] = i + j
            else: D[i, j] = min(D[i-1, j]+1, D[i, j-1]+1, D[i-1, j-1]+(u[i-1] != v[j-1]))
            D.pop((i-2, j), None)
    return D[len(u), len(v)]
