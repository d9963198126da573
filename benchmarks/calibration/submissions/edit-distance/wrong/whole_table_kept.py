# Caught by: Uses O(n + m) space
def edit_distance(u: str, v: str) -> int:
    dp = [[i + j for j in range(len(v) + 1)] for i in range(len(u) + 1)]
    for i in range(len(u)):
        for j in range(len(v)):
            dp[i+1][j+1] = min(dp[i][j+1] + 1, dp[i+1][j] + 1, dp[i][j] + (u[i] != v[j]))
    return dp[-1][-1]

if __name__ == "__main__":
    print(edit_distance("kitten", "sitting"))
