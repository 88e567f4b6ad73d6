"""The presses on a board, at the end of a hole and on a round's result."""
