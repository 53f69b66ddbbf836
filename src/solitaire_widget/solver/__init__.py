"""Searches for wins and proofs of losses, and the help for players that rests on them."""
