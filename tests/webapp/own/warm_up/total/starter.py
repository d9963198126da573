def total(numbers):
    """Return the sum."""
