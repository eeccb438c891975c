"""Course material: a lesson's slides and sheets, and a board's worksheets.

The teacher meets it in Export and in Hand out, and as `jeuvie slides` and `jeuvie sheet`.
"""
