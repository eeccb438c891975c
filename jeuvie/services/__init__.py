"""Whole jobs that the window and the terminal share. Nothing here prints or opens a window."""
