"""The grader's verdicts on labelled sample solutions: `python -m benchmarks calibration`."""
