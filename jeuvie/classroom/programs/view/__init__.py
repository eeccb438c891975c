"""The dialogs that check a class's programs, watch one, or make a starter folder."""
