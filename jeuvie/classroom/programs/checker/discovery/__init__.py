"""In the child: the entry points by which a program may take a board. Nothing is judged here."""
