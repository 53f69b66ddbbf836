"""The bots layer."""
