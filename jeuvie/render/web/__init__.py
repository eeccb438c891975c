"""A lesson as one web page. It holds frames and never an engine, so it suits every rule."""
