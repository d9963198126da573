def decide(proves_yes, proves_no):
    """Return the true answer, always, after a constant number of calls on average."""
    raise NotImplementedError
