"""Pressing the buttons that a fixture lists, and seeing what each does, in terms that no wording changes."""

from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
FACTS = {
    "hole": "SELECT round_id, number, log, final FROM holes",
    "round": "SELECT id, member_id, kind, rules, length, replay, final, called, posted_at IS NOT NULL FROM rounds",
    "contest": "SELECT id, state, host_id FROM contests",
    "member": "SELECT id, text_only FROM members",
}


async def facts(world):
    def cell(value):
        return int(value) if isinstance(value, bool) else value

    return {
        " ".join(map(str, (name, *map(cell, row)))) for name, query in FACTS.items() for row in await world.sql(query)
    }


def offered_by(answer):
    if isinstance(answer, dict):
        return [answer["custom_id"]]
    options = [option["value"] for menu in answer.of_type(3) for option in menu["options"]]
    files = [f"file:{name.rpartition('.')[2]}" for name in answer.files]
    return ["message", *(button["custom_id"] for button in answer.buttons), *options, *files]


async def press_all(world, buttons):
    """For each button: the ids that its answer offers, the members whom it names, and the facts that it stored."""
    everyone = {button["name"] for button in buttons}
    for button in buttons:
        member = world.club.member(button["name"], user_id=button["member"])
        shown, before = await member.slash("golf help"), await facts(world)
        if button["id"].startswith("typed:"):
            answer = await member.submit(shown, {"custom_id": button["id"]}, "d")
        else:
            answer = await member.press_id(shown, button["id"])
        if not isinstance(answer, dict):
            answer = await world.arrived(answer)
        names = {name for name in everyone if not isinstance(answer, dict) and name in answer.text + answer.alt}
        yield button, offered_by(answer), names, sorted(await facts(world) - before)
