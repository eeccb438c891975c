"""In the child: what loads a pupil's code, and what it finds around it."""
