"""The SQLite store of boards, runs, lessons, autosaves and settings."""
