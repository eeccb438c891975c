"""What the laboratory shows and does, without its widgets."""
