"""A lesson as one web page: recorded frames, and a script that plays them and judges answers."""
