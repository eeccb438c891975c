"""Boards as palette-indexed pixels, the same for the screen, GIFs and print."""
