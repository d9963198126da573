def parikh_kernel(x, y):
    table = {}
    for side, word in enumerate((x, y)):
        for letter in word:
            table.setdefault(letter, [0, 0])[side] += 1
    return sum(p * q for p, q in table.values())

print("demo:", parikh_kernel("aaba", "bbac"))
