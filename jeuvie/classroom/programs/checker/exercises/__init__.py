"""In the child: the questions of our three exercises, or of a teacher's own solution."""
