"""The field's formats, which state a rule and a position."""
