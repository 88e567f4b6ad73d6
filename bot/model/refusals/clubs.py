"""Refusals in managing a club."""

from datetime import date

from bot.model.clubs import Permission
from bot.model.refusals import Refusal


class NotAManager(Refusal): ...


class ServerManagersOnly(Refusal):
    """The manager role does not let its holders change the manager role."""


class EveryoneAManager(Refusal): ...


class ChampionAManager(Refusal):
    """One role would be both the champion's and the managers'."""


class UnknownZone(Refusal): ...


class PostOnAndOff(Refusal): ...


class ChannelNeeded(Refusal): ...


class BotNotHere(Refusal): ...


class NoSuchResult(Refusal): ...


class MemberNeeded(Refusal): ...


class CannotPostThere(Refusal):
    channel_id: int
    missing: tuple[Permission, ...]


class TooFarToExcuse(Refusal):
    day: date
    reach: int


class UnreadableTime(Refusal): ...


class PostTooEarly(Refusal): ...


class CannotPing(Refusal):
    role_id: int


class WouldPingEveryone(Refusal): ...


class PingOnAndOff(Refusal): ...


class RoleNeeded(Refusal): ...


class AlreadyVoid(Refusal): ...


class NotVoid(Refusal): ...


class UnreadablePeriod(Refusal): ...


class PeriodTooLong(Refusal): ...


ClubRefusal = (
    UnreadablePeriod
    | PeriodTooLong
    | NotAManager
    | ServerManagersOnly
    | EveryoneAManager
    | ChampionAManager
    | UnknownZone
    | UnreadableTime
    | PostTooEarly
    | CannotPing
    | WouldPingEveryone
    | PingOnAndOff
    | RoleNeeded
    | PostOnAndOff
    | ChannelNeeded
    | BotNotHere
    | NoSuchResult
    | AlreadyVoid
    | NotVoid
    | MemberNeeded
    | CannotPostThere
    | TooFarToExcuse
)
