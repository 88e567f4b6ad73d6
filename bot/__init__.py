"""Golf Solitaire for Discord."""
