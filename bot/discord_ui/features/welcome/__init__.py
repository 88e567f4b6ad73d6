"""What a newcomer gets for pressing a public message that cannot explain itself, or cannot let them in."""
