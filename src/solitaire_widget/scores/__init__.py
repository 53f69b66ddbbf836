"""A player's results: one game in progress, the profile that keeps them, and their statistics."""
