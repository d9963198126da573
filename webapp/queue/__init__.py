"""The job queue, the work that a job stands for, and the local processes that do it."""
