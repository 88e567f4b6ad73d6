"""The week's match."""
