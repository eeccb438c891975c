"""What is written for a request: its sheets or its slides, in the format of the file."""
