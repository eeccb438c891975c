"""Every user action, with no toolkit: the window and the command line both call into here."""
