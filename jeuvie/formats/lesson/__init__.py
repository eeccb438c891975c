"""Lessons in files: the `.jeuvie` file, and text."""
