"""Course material and files. The window and the terminal both say what they want in a Request."""
