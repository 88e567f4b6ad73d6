"""A club's settings, its moderation and its export."""
