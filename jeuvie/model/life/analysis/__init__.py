"""What becomes of a board: its period, its lifetime, the objects that it leaves."""
