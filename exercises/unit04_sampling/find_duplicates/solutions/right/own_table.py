def duplicates(items):
    cells = [[] for _ in items]
    for item in items:
        cell = cells[hash(item) % len(cells)]
        if cell.count(item) == 1:
            yield item
        cell.append(item)
