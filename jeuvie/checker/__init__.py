"""Tries a pupil's code against the exercises, in a child process. It is not a sandbox."""
