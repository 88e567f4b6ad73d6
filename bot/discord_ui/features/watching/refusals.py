from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.refusals import contests as no


def explain(refusal: no.WatchingRefusal) -> str:
    match refusal:
        case no.NothingToWatch():
            return _(
                "That member has no such round to watch. The list has their closed dailies, races and tournament "
                "rounds in this server. Practice and the tour cannot be watched."
            )
        case no.NotClosedYet(closes_at):
            return _("That round can be watched once it has closed for everyone, {when}.", when=when(closes_at))
        case no.BeforeWatching():
            return _("That round was begun before the privacy policy let managers watch, so it stays private.")
