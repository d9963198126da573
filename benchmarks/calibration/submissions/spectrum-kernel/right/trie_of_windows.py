class Node:
    def __init__(self):
        self.next = {}
        self.count = 0


def spectrum_kernel(x, y, p):
    assert p >= 1
    root = Node()
    for i in range(len(x) - p + 1):
        node = root
        for c in x[i:i + p]:
            if c not in node.next:
                node.next[c] = Node()
            node = node.next[c]
        node.count += 1
    total = 0
    for i in range(len(y) - p + 1):
        node = root
        for c in y[i:i + p]:
            node = node.next.get(c)
            if node is None:
                break
        else:
            total += node.count
    return total
