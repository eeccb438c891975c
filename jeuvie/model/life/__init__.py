"""Rules and boards, how they are stepped, and what becomes of them."""
