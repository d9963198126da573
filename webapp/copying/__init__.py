"""Finding submissions that are alike. It reads students' code as text, and changes no score."""
