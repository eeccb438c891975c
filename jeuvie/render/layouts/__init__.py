"""Boards and words arranged as a figure, a slide, a chart or a page."""
