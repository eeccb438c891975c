"""The `.jeuvie` file."""
