"""The week's match: two members, or a member and the computer, with each daily as a hole."""
