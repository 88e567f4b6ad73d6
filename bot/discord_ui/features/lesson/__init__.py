"""The lesson that teaches a newcomer by doing, before their first hole."""
