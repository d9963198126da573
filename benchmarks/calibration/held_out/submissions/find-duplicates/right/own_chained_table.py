def duplicates(items):
    table = [[] for _ in range(2 * len(items) + 1)]
    for item in items:
        chain = table[hash((item, 17)) % len(table)]
        for entry in chain:
            if entry[0] is item or entry[0] == item:
                entry[1] = True
                break
        else:
            chain.append([item, False])
    return [item for chain in table for item, again in chain if again]
