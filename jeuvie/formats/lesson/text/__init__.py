"""A lesson as Markdown, which a teacher writes in any editor. See docs/formats.md."""
