"""Lessons and courses as data, the runner that takes a learner through them, puzzles, and the coach."""
