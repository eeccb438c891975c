"""The tabs beside the board, and what they hold."""
