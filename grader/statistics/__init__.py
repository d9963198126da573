"""Seeds, and the decision rules, as pure functions of what was measured."""
