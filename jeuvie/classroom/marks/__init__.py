"""From the files that a class handed in to its marks.

The teacher meets it in Prepare > The class's answers, and as `jeuvie results`. It acts on what it
knows. Where it does not know, it asks the teacher, and until then that pupil's mark waits.
"""
