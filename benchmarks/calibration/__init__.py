"""The grader's verdicts on labelled solutions it was not written around: `python -m benchmarks calibration`."""
