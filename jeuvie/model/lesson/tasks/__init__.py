"""What a note may ask: one module for each kind."""
