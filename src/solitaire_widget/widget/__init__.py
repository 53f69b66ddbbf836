"""The widget layer."""
