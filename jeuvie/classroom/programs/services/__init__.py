"""Pupils' programs: their starter folders, checking them, watching one."""
