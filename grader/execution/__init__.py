"""A student's program in the sandbox, and single calls of it."""
