"""A throw-away sample course, for `algomark serve --demo`."""
