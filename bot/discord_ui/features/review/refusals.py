from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.refusals import play as no


def explain(refusal: no.ReviewRefusal) -> str:
    match refusal:
        case no.HoleNotFinal():
            return _("A hole can be reviewed once it is final. Play it out, then press `Next hole` or `Finish`.")
        case no.HeldBack(kind, until):
            return _(kinds.of_contest(kind).review_refused, when=when(until))
        case no.NothingToRetry():
            return _("There is nothing left to play from there. Open the review again and pick an earlier move.")
        case no.LineGone():
            return _("That line is no longer on show. Open the review again to see whose are.")
        case no.NotAnalysed():
            return _("The coach has yet to study that line. Open the review again.")
