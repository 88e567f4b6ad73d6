from bot.discord_ui.features.privacy import actions
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import GREEN, Button, Document, Screen, notice
from bot.discord_ui.transport.text import lines, small
from bot.locales import _
from bot.model.clubs import KEPT_DAYS


def overview() -> Screen:
    text = lines(
        f"## {_('Your data')}",
        _("This bot stores your id, your names, your settings and your games. It never reads your messages."),
    )
    doing = (
        [Button(_("Download my data"), actions.Download(), "primary")],
        [Button(_("Erase my data"), actions.AskToErase(), "danger")],
    )
    reading = [
        Button(_("What is stored"), actions.Details(actions.Page.STORED)),
        Button(_("Who sees it"), actions.Details(actions.Page.SEEN)),
    ]
    return Screen([text, *doing, reading], accent=GREEN)


def _page(title: str, back: Action, *paragraphs: str) -> Screen:
    return Screen([f"## {title}", *paragraphs, [Button(_("Back"), back)]])


def what_is_stored() -> Screen:
    stored = _(
        "- your Discord id, and your display name and username in each server or chat where you have played, been "
        "challenged or acted as a manager;\n"
        "- your settings, the days you made up for a streak, and a count of your recent posts;\n"
        "- if you set a reminder: its hour, time zone, language and channels, and how its last DMs fared;\n"
        "- your rivals, your weekly matches, your tour matches and stars, and recent news of you on the day's card;\n"
        "- your rounds: deals, moves, scores and times, where you played them, and the tournaments you joined or "
        "set up;\n"
        "- the coach's verdicts on them, your handicap, trophies and training answers."
    )
    kept = _(
        "A server's games are deleted {days} days after the bot has left it and play there has stopped.", days=KEPT_DAYS
    )
    return _page(_("What is stored"), actions.Privacy(), stored, kept)


def who_sees_it() -> Screen:
    names = _("Others in a server or chat see your results there, under your display name or else your username.")
    seen = _(
        "Once a daily, race or tournament round has closed, its other players and that server's managers can watch "
        "your moves, and managers are told if your poor-looking moves in dailies keep turning out right. "
        "Managers cannot watch practice, the tour, or rounds begun before the bot could show them."
    )
    rivals = _(
        "They also see your matches, and news of you on the day's card. Whoever has you as their rival sees your cards "
        "left at each draw, and afterwards the move where your lines parted."
    )
    stars = _("Your total of stars on the tour shows in every server or chat where you have played.")
    exported = _("A server's managers can export the results of all that you played there, practice included.")
    managers = _("Managers are the members with Manage Server, or with the server's manager role.")
    return _page(_("Who sees it"), actions.Privacy(), names, rivals, stars, lines(exported, managers), seen)


def download(file: Document) -> Screen:
    return Screen([_("Here is all that is stored about you. Stock cards that you never drew are left out."), file])


def warning(member_id: int, generation: int, *, again: bool = False) -> Screen:
    goes = _(
        "Your rounds, bests, streaks, trophies, stars, names, settings and reminder go for good, in every server and "
        "chat."
    )
    stays = _("Race and tournament results stay, with no name. Some old posts keep your name.")
    outdated = "⚠️ " + _("You have played since that confirmation, so nothing was erased.") if again else ""
    buttons = [
        Button(_("Keep my data"), actions.Privacy()),
        Button(_("Yes, erase it"), actions.Erase(str(member_id), generation), "danger"),
    ]
    in_full = Button(_("What stays"), actions.Details(actions.Page.STAYS))
    return Screen([lines(f"## {_('Erase everything?')}", outdated, goes, stays), buttons, [in_full]], accent=GREEN)


def what_stays() -> Screen:
    stays = _(
        "- your race and tournament results, with no name or moves, so that others keep their places;\n"
        "- your opponents' side of your weekly matches, without your name;\n"
        "- your presses on shared boards, with no name;\n"
        "- your id on a contest that is still open, until it closes, so there is no second attempt;\n"
        "- your id beside a champion's role, until it has been taken back;\n"
        "- your id on a server's exclusion list, if you are on one."
    )
    posts = _(
        "Where I can edit them, your name comes off the live cards and results of races, tournaments and seasons, and "
        "off the last week's daily cards. Other posts keep it: shared results, boards, leaderboards, pings, notices "
        "and older cards."
    )
    elsewhere = small(_("The host's backups age out by themselves."))
    return _page(_("What stays"), actions.AskToErase(), stays, posts, elsewhere)


def erased() -> Screen:
    return notice(_("Your data is erased. If you play again, you start afresh."))
