"""What the user is doing. They are always in exactly one activity."""
