"""Checking pupils' Python programs, and making the folders that they start from.

The teacher meets it in Prepare > Pupils' programs, and as `jeuvie check`, `watch` and `exercise`.
"""
