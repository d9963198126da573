"""What a check works with."""
