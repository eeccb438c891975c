"""A teacher's own exercise: `solution` draws cases from their code, and `marking` tries them."""
