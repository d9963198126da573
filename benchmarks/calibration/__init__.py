"""How often the grader's verdicts agree with the labels of solutions that it was not written around."""
