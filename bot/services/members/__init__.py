"""What belongs to one member: their settings, a copy of their data, and erasing it."""
