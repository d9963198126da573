def best_run(numbers):
    """Return the largest sum of a run of neighbouring items. The empty run has the sum 0."""
    raise NotImplementedError
