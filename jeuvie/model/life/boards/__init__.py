"""Boards as immutable values: bounded or infinite."""
