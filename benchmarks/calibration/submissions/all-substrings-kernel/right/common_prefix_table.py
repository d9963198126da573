def all_substrings_kernel(x, y):
    n, m = len(x), len(y)
    lcp = [[0] * (m + 1) for _ in range(n + 1)]
    for i in reversed(range(n)):
        for j in reversed(range(m)):
            if x[i] == y[j]:
                lcp[i][j] = lcp[i+1][j+1] + 1
    return 1 + sum(map(sum, lcp))

if __name__ == "__main__":
    assert all_substrings_kernel("aaa", "aa") == 9
