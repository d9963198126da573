import copy
def edit_distance(u, v):
    old = {j: j for j in range(len(v) + 1)}
    for i in range(1, len(u) + 1):
        new = {0: i}
        for j in range(1, len(v) + 1):
            options = {"del": old[j] + 1, "ins": new[j-1] + 1, "sub": old[j-1] + int(u[i-1] != v[j-1])}
            new[j] = sorted(options.items(), key=lambda kv: kv[1])[0][1]
        old = copy.deepcopy(new)
    return old[len(v)]
