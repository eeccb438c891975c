"""In the child: whether an entry point plays the game, and if not, why."""
