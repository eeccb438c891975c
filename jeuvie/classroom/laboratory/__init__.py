"""Experiments: many random boards are run, and what became of them is charted.

The user meets it in Simulation > Laboratory, in a note that offers an experiment, and as
`jeuvie experiment`.
"""
