"""Rules, boards, runs and lessons: immutable values, with no input or output."""
