"""Every action of the window's user, with no toolkit."""
