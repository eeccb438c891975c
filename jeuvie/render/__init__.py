"""Drawings of boards, slides and sheets, and the writers that make pixels or files of them."""
