def duplicates(items):
    size = 2 * len(items) + 1
    table = [[] for _ in range(size)]
    answer = []
    for item in items:
        bucket = table[hash((item, 7)) % size]
        for entry in bucket:
            if entry[0] is item or entry[0] == item:
                entry[1] += 1
                if entry[1] == 2:
                    answer.append(item)
                break
        else:
            bucket.append([item, 1])
    return answer
