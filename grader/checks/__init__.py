"""The checks that an exercise is made of, a module for each way of judging."""
