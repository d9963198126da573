import secrets


class Hash:
    def __init__(self, m):
        assert m >= 1
        self.m = m
        self.tables = [[secrets.randbelow(m) for _ in range(16)] for _ in range(8)]

    def __call__(self, key):
        total = 0
        for table in self.tables:
            key, digit = divmod(key, 16)
            total += table[digit]
        return total % self.m
