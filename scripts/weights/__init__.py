"""Fitting the solvers' weights from seeded self-play."""
