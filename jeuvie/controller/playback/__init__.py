"""Moving through time, and what is in view."""
