"""The services of the coach: analyses, reviews and training."""
