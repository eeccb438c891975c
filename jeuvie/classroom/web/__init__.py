"""A lesson as one web page, alone or in a SCORM package for Moodle.

The teacher meets it in Hand out > A web page, and as `jeuvie page`.
"""
