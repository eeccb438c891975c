"""A lesson or a board on paper: the pupil's sheet, the teacher's sheet and worksheets.

The teacher meets it in Hand out and in Export, and as `jeuvie sheet`.
"""
