"""What an exercise is, and finding and loading one."""
