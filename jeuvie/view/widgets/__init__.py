"""The look, and the building blocks that panes and dialogs share."""
