"""The parts of the main window. Each is handed the few things that it uses."""
