"""The JSON API: the pages' own rules, behind a personal token."""
