"""What a rule is, and the notations that name one."""
