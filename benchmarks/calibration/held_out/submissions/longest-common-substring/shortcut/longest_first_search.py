# Shortcut: searches for every substring, longest first, which is cubic.
def longest_common_substring(u, v):
    u, v = sorted((u, v), key=len)
    return next(u[i:i + k] for k in range(len(u), -1, -1) for i in range(len(u) - k + 1) if u[i:i + k] in v)
