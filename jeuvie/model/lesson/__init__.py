"""Runs, chapters and notes: what happened to a board, and what a teacher says of it."""
