"""The laboratory's dialog, and its chart."""
