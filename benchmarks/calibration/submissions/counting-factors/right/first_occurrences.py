def distinct_substrings(w):
    return 1 + sum(w.find(w[i:j]) == i for j in range(len(w) + 1) for i in range(j))

def distinct_subsequences(w):
    counts = [1]
    for i, a in enumerate(w):
        p = w.rfind(a, 0, i)
        counts.append(2 * counts[i] - (counts[p] if p >= 0 else 0))
    return counts[-1]

def repeats(u, x):
    def fits(s):
        at = 0
        for a in s:
            at = x.find(a, at) + 1
            if not at:
                return False
        return True
    return max(k for k in range(len(x) // len(u) + 1) if fits(u * k))

print(distinct_substrings("aba"), distinct_subsequences("aba"))
