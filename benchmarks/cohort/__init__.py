"""A generated class for benchmarks/copying.py: independent solutions, and disguised copies."""
