"""Reading, suggesting and wording a length of time."""

from bot.discord_ui.transport.request import Request
from bot.locales import ngettext, typed
from bot.model import durations
from bot.model.dates import moment_in
from bot.model.durations import Span, Unit


def duration_label(span: Span) -> str:
    match span.unit:
        case Unit.MINUTES:
            return ngettext("{n} minute", "{n} minutes", span.number)
        case Unit.HOURS:
            return ngettext("{n} hour", "{n} hours", span.number)
        case Unit.DAYS:
            return ngettext("{n} day", "{n} days", span.number)


def _in_english(text: str, now: float) -> str:
    """Put a typed duration into English. Discord's markup for a moment stands for the time until then."""
    return f"{moment - now:.0f} seconds" if (moment := moment_in(text)) else typed.duration(text)


def seconds_in(duration: str, now: float) -> float:
    """Read a duration.

    A client may send a suggestion's translated label in place of its value, so labels are read too.
    """
    spans = durations.suggestions("".join(filter(str.isdecimal, duration)))
    label_of = next((span.typed for span in spans if duration_label(span) == duration), None)
    return durations.parse_duration(label_of or _in_english(duration, now))


def duration_suggestions(text: str, now: float) -> list[tuple[str, str]]:
    spans = durations.suggestions(text) or durations.suggestions(_in_english(text, now))
    if not spans:  # the member is in the middle of typing a word
        of_that_number = durations.suggestions("".join(filter(str.isdecimal, text)))
        spans = [span for span in of_that_number if duration_label(span).lower().startswith(text.lower())]
    return [(duration_label(span), text if moment_in(text) else span.typed) for span in spans]


async def suggest_durations(request: Request, text: str) -> list[tuple[str, str]]:
    return duration_suggestions(text, request.ctx.clock())
