"""A small Discord on loopback, for tests and benchmarks: REST, the gateway, and members who press things."""

from tests.standin.members import Member, Venue
from tests.standin.server import TOKEN, StandIn

__all__ = ["TOKEN", "Member", "StandIn", "Venue"]
