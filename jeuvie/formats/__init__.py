"""Pattern and lesson files: one module per format, told apart by content."""
