def longest_common_substring(u, v):
    best = end = 0
    for shift in range(-len(u) + 1, len(v)):
        run = 0
        for i in range(max(0, -shift), min(len(u), len(v) - shift)):
            run = run + 1 if u[i] == v[i + shift] else 0
            if run > best:
                best, end = run, i + 1
    return u[end - best:end]
