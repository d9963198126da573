def all_subsequences_kernel(x, y):
    assert isinstance(x, str) and isinstance(y, str)
    K = {}
    for i, a in enumerate(x):
        for j, b in enumerate(y):
            K[i, j] = K.get((i-1, j), 1) + K.get((i, j-1), 1)
            if a != b:
                K[i, j] -= K.get((i-1, j-1), 1)
    return K.get((len(x) - 1, len(y) - 1), 1)

print(all_subsequences_kernel("aaba", "abac"))
