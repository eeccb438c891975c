"""The five classroom features. The core works without them, and `jeuvie/features.py` lists them.

Each has the core's layers, or those that it needs, and a module `feature` that says what it adds.
"""
