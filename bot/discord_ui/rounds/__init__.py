"""The screens of a round of any kind: its board, its result and its scorecard, and the pictures on them."""
