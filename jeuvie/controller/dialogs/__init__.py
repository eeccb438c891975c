"""Each dialog without its widgets."""
