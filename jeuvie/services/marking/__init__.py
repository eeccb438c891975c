"""A class's answers to a lesson."""
