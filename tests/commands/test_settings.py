"""A member's settings."""


def chosen_look(shown):
    [label] = [option["label"] for option in shown.of_type(3)[1]["options"] if option["default"]]
    return label


async def test_each_look_replaces_the_one_before(world):
    ann, stored = world.ann, []
    shown = await ann.slash("golf settings")
    assert chosen_look(shown) == "Usual cards"
    for label in ("Four colours, high contrast", "Text only", "Plain board", "High contrast", "Usual cards"):
        shown = await ann.pick(shown, label)
        assert chosen_look(shown) == label
        stored += await world.sql("SELECT four_colour, high_contrast, text_only, plain_board FROM members")
    assert stored == [(1, 1, 0, 0), (1, 1, 1, 0), (1, 1, 0, 1), (0, 1, 0, 0), (0, 0, 0, 0)]


async def test_an_old_button_changes_only_its_own_switch(world):
    shown = await world.ann.slash("golf settings")
    for switch, look in (
        ("four_colour:1", "Four-colour deck"),
        ("high_contrast:1", "Four colours, high contrast"),
        ("plain_board:1", "Plain board"),
        ("plain_board:0", "Four colours, high contrast"),
        ("four_colour:0", "High contrast"),
    ):
        assert chosen_look(await world.ann.press_id(shown, f"settings:{switch}")) == look


async def test_type_moves_is_off_until_it_is_switched_on(world):
    shown = await world.ann.tap(await world.ann.slash("golf settings"), "settings:type_moves:1")
    assert shown.tagged("settings:type_moves:0") and "Type moves" in (await world.ann.slash("golf hole")).labels
    assert "out of date" in (await world.ann.press_id(shown, "settings:taught:1")).text
