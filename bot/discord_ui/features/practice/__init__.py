"""Practice: a hole or a course played alone, and posting one for friends to try."""
