"""The terminal's commands for pupils' programs."""
