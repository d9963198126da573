def multiply(a, b):
    """Return the product of two n × n matrices, with at most 7 ** log2(n) multiplications of entries."""
    raise NotImplementedError
