"""The tables. To change them, append a migration: released ones are never edited."""

from __future__ import annotations

APPLICATION_ID = 0x4A564945  # "JVIE"

# The version that brought each table.
MARKS_SINCE = WORK_SINCE = 2
DECISIONS_SINCE = 3

# The marks of version 2 do not say whose they are. They hold for what was handed in until now.
OLD_MARKS_UNTIL = "old marks until"
DATE_OLD_MARKS = f"""INSERT OR IGNORE INTO decision
    SELECT '{OLD_MARKS_UNTIL}', strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now')
    WHERE EXISTS (SELECT 1 FROM mark)"""

# Migration i takes a database from user_version i to i + 1.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE item (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            key TEXT NOT NULL,
            kind TEXT NOT NULL,
            width INTEGER,
            height INTEGER,
            generations TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            deleted_at TEXT,
            thumbnail BLOB NOT NULL,
            lesson TEXT NOT NULL
        )""",
        "CREATE UNIQUE INDEX item_name ON item (key) WHERE deleted_at IS NULL",
        """CREATE TABLE draft (
            owner TEXT PRIMARY KEY,
            saved_at TEXT NOT NULL,
            chapter INTEGER NOT NULL,
            frame INTEGER NOT NULL,
            lesson TEXT NOT NULL
        )""",
        "CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE draft ADD COLUMN account TEXT",
        """CREATE TABLE work (
            id TEXT PRIMARY KEY,
            account TEXT NOT NULL,
            key TEXT NOT NULL,
            name TEXT NOT NULL,
            pupil TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            chapter INTEGER NOT NULL,
            frame INTEGER NOT NULL,
            note INTEGER NOT NULL,
            is_handed_in INTEGER NOT NULL,
            hand_in TEXT NOT NULL
        )""",
        "CREATE TABLE mark (key TEXT PRIMARY KEY, share REAL, comment TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE decision (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        DATE_OLD_MARKS,
    ),
]
