"""A temporary sample course, for `algomark serve --demo`."""
