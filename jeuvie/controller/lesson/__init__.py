"""Writing a lesson, and answering one."""
