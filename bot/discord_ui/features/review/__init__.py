"""Reviews of holes that are final."""
