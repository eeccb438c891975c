"""The dialogs in which a teacher marks a class."""
