"""Cards, moves, positions, games and records, with no knowledge of any one solitaire."""
