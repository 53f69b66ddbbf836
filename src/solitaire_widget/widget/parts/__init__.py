"""What a board can do, one part for each thing. A part owns its state and its actions."""
