# Caught by: Finds the least number of edits
def edit_distance(u: str, v: str) -> int:
    last = [*range(len(v) + 1)]
    for i, x in enumerate(u, start=1):
        this = [i]
        for j, y in enumerate(v, start=1):
            cost = 0 if x is y else 1
            this.append(min(this[-1] + 1, last[j] + 1, last[j - 1] + cost))
        last = this
    return last[-1]


print(edit_distance("kitten", "sitting"))  # 3, works
