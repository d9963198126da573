# Caught by: Finds a colouring just when there is one
def three_colouring(n, edges):
    colours = []
    for v in range(n):
        free = {0, 1, 2} - {colours[min(edge)] for edge in edges if max(edge) == v}
        if not free:
            return None
        colours.append(min(free))
    return colours


def is_colouring(n, edges, colours):
    if len(colours) != n or min(colours) < 0 or max(colours) > 2:
        return False
    return not [edge for edge in edges if colours[edge[0]] == colours[edge[1]]]
