"""The JSON API. It follows the same rules as the pages, and needs a personal token."""
