"""The button that leads from a replay back to the hole that is being replayed."""

from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.transport.screen import Button
from bot.locales import _
from bot.model.coaching import Subject
from bot.model.origins import RetryOf
from bot.model.rounds import Round


def back_to(replay: Round, replayed: Subject | None) -> list[Button]:
    if replayed is None:
        return []
    label = _("Back to the review") if isinstance(replay.origin, RetryOf) else _("Review my daily")
    return [Button(label, Review(replayed.round_id, replayed.number))]
