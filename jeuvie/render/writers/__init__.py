"""From a drawing to pixels, or to a file."""
