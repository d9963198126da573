def borders(pattern):
    table = [-1]
    for letter in pattern:
        k = table[-1]
        while k >= 0 and pattern[k] != letter:
            k = table[k]
        table.append(k + 1)
    return tuple(table[1:])


def find_all(text, pattern):
    for end, length in enumerate(borders([*pattern, None, *text])):
        if length == len(pattern):
            yield end - 2 * len(pattern)
