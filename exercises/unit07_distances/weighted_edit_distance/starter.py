def weighted_edit_distance(u, v, cost):
    """Return the least cost of turning u into v, where cost[a, b] turns a into b and "" is no letter."""
    raise NotImplementedError
