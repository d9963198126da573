"""The algorithms of the course, one module per topic.

Positions count from 0. A graph is `n, edges`: the vertices 0..n-1 and a list of pairs. A matrix is a list
of rows. A labelled tree is `(label, [children])`. Randomized functions draw from the module `random`.

Each function is also its exercise's model solution: it is cut out of its module, with the definitions that
it uses, and graded like a student's. So the modules import only the standard library (`arrays` imports
numpy too) and `from reference.module import name`, recurse only to a small depth, and keep no state.
"""
