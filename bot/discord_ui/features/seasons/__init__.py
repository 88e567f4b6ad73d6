"""The club's seasons: announcing a result, the champion's role, and the trophy cabinet."""
