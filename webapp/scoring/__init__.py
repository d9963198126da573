"""The rules of scoring, which every feature builds on. `terms` and `standing` are pure; the rest read the database."""
