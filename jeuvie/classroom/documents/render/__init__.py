"""Laying out the pages, as drawings."""
