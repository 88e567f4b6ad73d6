"""Why a reminder was not switched on."""

from bot.model.refusals import Refusal


class DmsClosed(Refusal): ...


class NoSharedServer(Refusal): ...


class DmFailed(Refusal):
    """The test DM failed for a reason that the member cannot mend."""


class TriedJustNow(Refusal):
    again_at: float


ReminderRefusal = DmsClosed | NoSharedServer | DmFailed | TriedJustNow
