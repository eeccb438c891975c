"""Boards as classrooms write them: tables of symbols, and lists of cells."""
