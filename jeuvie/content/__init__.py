"""What comes with the program: classic patterns and lessons."""
