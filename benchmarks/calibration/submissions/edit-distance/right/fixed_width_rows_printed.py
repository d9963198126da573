MAX = 201
def edit_distance(u, v):
    T = [[0] * MAX, [0] * MAX]
    n = len(u); m = len(v)
    for j in range(m + 1): T[0][j] = j
    i = 1
    while i <= n:
        T[i % 2][0] = i
        j = 1
        while j <= m:
            c = 1
            if u[i-1] == v[j-1]: c = 0
            T[i%2][j] = min([T[1-i%2][j] + 1, T[i%2][j-1] + 1, T[1-i%2][j-1] + c])
            j += 1
        print("row", i, T[i % 2][:m + 1])
        i += 1
    return T[n % 2][m]
