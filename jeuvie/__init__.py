"""The Game of Life for the classroom."""

__version__ = "1.0.0"
