import random
class Selector:
    def __init__(self, data):
        self.data = data
    def pick(self, alive, k):
        p = self.data[random.choice(tuple(alive))]
        less = {i for i in alive if self.data[i] < p}
        same = {i for i in alive if self.data[i] == p}
        if k <= len(less):
            return self.pick(less, k)
        if k <= len(less | same):
            return p
        return self.pick(alive - less - same, k - len(less | same))
def quickselect(items, k):
    return Selector(items).pick(set(range(len(items))), k)
