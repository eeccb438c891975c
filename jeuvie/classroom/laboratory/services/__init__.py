"""Experiments on many boards, and what they found."""
