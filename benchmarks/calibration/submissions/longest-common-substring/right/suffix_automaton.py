def longest_common_substring(u, v):
    nxt, link, size, last = [{}], [-1], [0], 0
    for ch in u:
        cur, p = len(nxt), last
        nxt.append({})
        link.append(0)
        size.append(size[last] + 1)
        while p >= 0 and ch not in nxt[p]:
            nxt[p][ch] = cur
            p = link[p]
        if p >= 0:
            q = nxt[p][ch]
            if size[q] == size[p] + 1:
                link[cur] = q
            else:
                clone = len(nxt)
                nxt.append(dict(nxt[q]))
                link.append(link[q])
                size.append(size[p] + 1)
                while p >= 0 and nxt[p].get(ch) == q:
                    nxt[p][ch] = clone
                    p = link[p]
                link[q] = link[cur] = clone
        last = cur
    state = run = best = end = 0
    for i, ch in enumerate(v, 1):
        while state and ch not in nxt[state]:
            state = link[state]
            run = size[state]
        if ch in nxt[state]:
            state, run = nxt[state][ch], run + 1
        if run > best:
            best, end = run, i
    return v[end - best:end]
