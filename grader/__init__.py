"""Source, exercise and seed in; report out."""
