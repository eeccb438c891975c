"""Tries a pupil's code in a child process: `runner` starts it, and `child` is what it runs."""
