"""Reading hand-ins, working out the marks, and sending them on."""
