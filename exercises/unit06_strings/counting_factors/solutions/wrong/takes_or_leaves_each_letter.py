# Caught by: Takes polynomial time
def repeats(u, x):
    def best(i, matched):
        if i == len(x):
            return matched // len(u)
        taken = best(i + 1, matched + 1) if x[i] == u[matched % len(u)] else 0
        return max(taken, best(i + 1, matched))

    return best(0, 0)
