"""The tools, and what they do to a board."""
