"""What the results of races and tournaments say and lead to, what waits in the menu, and the parts of a bracket."""

import re

import pytest
import sqlalchemy as sa

from tests.commands.cups import Cup
from tests.commands.standings import lanes
from tests.commands.test_privacy import erase
from tests.commands.test_races import run, shown_now
from tests.world import DAY, MINUTE, round_id


async def reopened(member, result):
    return await member.press_id(result, f"open:{round_id(result)}")


def figures(shown):
    return [figure for _place, _name, figure in lanes(shown)]


async def test_a_duellist_is_told_how_far_the_other_is_and_then_who_won(world):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race", opponent=bob)
    first = await run(world, ann, card)
    assert "Bob has yet to play." in first.text and first.labels[0] == "New hole"
    board = await bob.press(card, "Tee off")
    assert "Bob is still playing." in (await reopened(ann, first)).text
    end = await world.play(bob, board, "worst")
    waiting = await reopened(ann, first)
    low, high = figures(waiting)
    assert f"Bob scored {high}, but can still undo. Closes <t:{world.clock() + 5 * MINUTE:.0f}" in waiting.text
    assert "Bob can still undo" in (await shown_now(world, card)).text

    lost = await bob.tap(end, "next")
    assert f"**Ann beat you**, {low} to {high}." in lost.text and "Bob (you)" in lost.alt
    assert f"**You beat Bob**, {low} to {high}." in (await reopened(ann, first)).text
    assert lost.labels[0] == "Rematch" and "Bob v Ann" in (await bob.press(lost, "Rematch")).text
    await erase(ann)
    assert (await reopened(bob, lost)).labels[0] == "New hole"


@pytest.mark.parametrize(
    ("seconds", "told"), [(30, "**Ann beat you** on time, 0:20.0 to 0:30.0."), (20, "You and Ann share the win!")]
)
async def test_a_level_duel_says_what_broke_the_tie(world, seconds, told):
    card = await world.ann.slash("golf race", opponent=world.bob)
    await run(world, world.ann, card, seconds=20)
    assert told in (await run(world, world.bob, card, seconds=seconds)).text


@pytest.mark.parametrize(
    ("tees_off", "told"), [(True, "did not finish.\n**You win!**"), (False, "did not play.\nNo winner")]
)
async def test_a_duel_that_runs_out_says_why_the_other_has_no_score(world, tees_off, told):
    card = await world.ann.slash("golf race", opponent=world.bob)
    result = await run(world, world.ann, card)
    if tees_off:
        await world.bob.press(card, "Tee off")
    await world.tick(DAY)
    assert f"Bob {told}" in (await reopened(world.ann, result)).text


async def test_a_racer_sees_their_place_and_only_the_host_is_offered_the_last_call(world):
    card = await world.ann.slash("golf race")
    first = await run(world, world.ann, card)
    assert "You set the score to beat" in first.text
    board = await world.cy.press(card, "Tee off")
    second = await run(world, world.bob, card, "worst")
    assert "**2nd** of 3 so far, behind Ann." in second.text and "2 Bob (you)" in second.alt
    assert "Last call" not in second.labels + (await world.bob.press(second, "More")).labels
    assert "Last call" in (await shown_now(world, card)).labels
    last, first = await world.finish(world.cy, board, "par"), await reopened(world.ann, first)
    assert "You lead" in first.text and "Last call" in first.labels
    assert "Draw" in (await world.cy.press(last, last.labels[0])).labels


async def test_a_knockouts_result_names_the_winner_and_leads_them_to_the_next_round(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await Cup.start(world, ann, bob, cy)
    lost = await cup.play(cy, "worst")
    assert "Bob has yet to play." in lost.text and lost.labels[0] == "New hole"
    won = await cup.play(bob)
    assert re.search(r"You beat Cy\*\*, \S+ to \d+\.\nYou are through", won.text)
    assert won.alt.endswith("Final\nAnn v Bob (you)") and won.labels[0] == "Next round"
    lost = await reopened(cy, lost)
    assert "Bob beat you" in lost.text and "You are out" in lost.text and lost.labels[0] == "New hole"
    await world.tick()
    assert "Draw" in (await bob.press(won, "Next round")).labels
    assert "You beat Cy" in (await reopened(bob, won)).text


async def test_a_match_has_no_winner_while_one_of_its_players_can_undo(world):
    cup = await Cup.start(world, world.ann, world.bob, world.cy, world.club.member("Dee"))
    end = await world.play(world.cy, await cup.tee_off(world.cy), "worst")
    result = await cup.play(world.bob)
    assert "can still undo" in result.text and "Final" not in result.alt
    await world.cy.tap(end, "next")
    assert (await cup.shown()).alt.endswith(
        "wins) v Cy (" + re.findall(r"Cy \((\d+)", result.alt)[0] + ")\nFinal\n? v Bob"
    )


async def test_stroke_play_shows_the_figure_that_orders_it(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob, rounds=3)
    await cup.play(ann)
    await cup.play(bob, "worst")
    await cup.shown()
    result = await cup.play(bob, "worst")
    [(total,)] = await world.sql(f"SELECT sum(net) FROM rounds WHERE member_id = {bob.id}")
    assert f"After 2 rounds: {total}. **2nd** of 2 so far." in result.text
    assert figures(result)[1] == f"{total / 2:.1f}" and result.alt.endswith("Average per round")
    result = await cup.play(ann)
    assert figures(result)[1] == str(total) and result.alt.endswith("Total of 2 rounds")
    assert result.labels[0] == "Next round"


@pytest.mark.both_databases
async def test_the_menu_offers_a_challenge_until_it_is_started(world):
    ann, bob = world.ann, world.bob
    await ann.slash("golf race", opponent=bob)
    for other in (ann, world.cy, bob.visiting(world.discord.server())):
        assert "challenged" not in (await other.slash("golf menu")).text
    menu = await bob.slash("golf menu")
    assert "**Ann** has challenged you." in menu.text and "Draw" in (await bob.tap(menu, "tee")).labels
    assert not (await bob.slash("golf menu")).tagged("tee")

    await ann.slash("golf race", opponent=world.cy)
    await world.boss.slash("golf-admin exclude", member=world.cy)
    assert not (await world.cy.slash("golf menu")).tagged("tee")


@pytest.mark.both_databases
async def test_the_menu_offers_a_tournaments_round_only_to_those_who_have_it_to_play(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    await Cup.start(world, ann, bob, cy, name="Winter Cup")
    assert not (await ann.slash("golf menu")).tagged("cup-tee")  # she has a bye
    menu = await bob.slash("golf menu")
    assert "**Winter Cup:** your round closes" in menu.text and "Draw" in (await bob.tap(menu, "cup-tee")).labels
    assert not (await bob.slash("golf menu")).tagged("cup-tee") and (await cy.slash("golf menu")).tagged("cup-tee")


async def test_a_bracket_of_64_opens_at_the_viewers_match_and_its_pages_show_everyone_once(world):
    last = world.club.member("_" * 32)
    cup = await Cup.open(world, last)
    async with world.ctx.db.write() as conn:
        for number in range(1, 64):
            await conn.execute(sa.text(f"INSERT INTO members (id) VALUES ({number})"))
            row = f"{world.club.club_id}, {number}, 'Player {number:025}'"
            await conn.execute(sa.text(f"INSERT INTO club_members (club_id, member_id, name) VALUES ({row})"))
            await conn.execute(sa.text(f"INSERT INTO entrants (tournament_id, member_id) VALUES ({cup.id}, {number})"))
    await cup.start_now()
    assert (await cup.shown()).alt.startswith("Round of 64 · 1/8\n")
    own = await cup.details(world.club.member("Second seed", user_id=1))
    assert own.alt.startswith("Round of 64 · 5/8\n") and f"Player {1:025} (you)" in own.alt

    pages = [await cup.details(last)]
    while "Next" in pages[-1].enabled:
        pages.append(await last.press(pages[-1], "Next"))
    named = [int(number) for page in pages for number in re.findall(r"Player (\d+)", page.alt)]
    assert len(pages) == 8 and sorted(named) == list(range(1, 64))


async def test_a_member_who_cannot_see_pictures_gets_the_bracket_as_text(world):
    rude = world.club.member("**Rude**")
    cup = await Cup.start(world, world.ann, rude)
    await world.ann.press_id(await world.ann.slash("golf menu"), "settings:text_only:1")
    shown = await cup.details(world.ann)
    assert not shown.files and "Ann (you) v \\*\\*Rude\\*\\*" in shown.text
    assert "Ann v **Rude**" in (await cup.shown()).alt


async def test_a_card_names_unusual_terms_before_anyone_enters(world):
    usual, race = await world.ann.slash("golf race"), await world.bob.slash("golf race", rules="easy", handicap=True)
    assert "rules" not in usual.text and "Easy rules · with handicaps" in race.text
    cup = await Cup.open(world, rules="classic", holes=3, round_time="1h")
    assert "Knockout · Classic rules\nEach round: 3 holes in 1 hour" in cup.card.text


async def test_resume_lists_the_rounds_that_are_due_before_the_unfinished_ones(world):
    ann, bob = world.ann, world.bob
    await Cup.start(world, ann, bob, name="Cup")
    due = await ann.slash("golf resume")
    assert "**Cup:** your round closes" in due.text and not await world.sql("SELECT * FROM rounds")
    for _ in range(4):
        await ann.slash("golf hole")
        await bob.slash("golf race", opponent=ann)
    first = await ann.slash("golf resume")
    second = await ann.press(first, "Next")
    last = await ann.press(second, "Next")
    counts = [(page.labels.count("Play"), page.labels.count("Continue")) for page in (first, second, last)]
    assert counts == [(4, 0), (1, 3), (0, 1)] and "Next" not in last.enabled
    assert "Tournament" in (await ann.press(first, "Play")).text


@pytest.mark.both_databases
async def test_a_finished_tournament_is_listed_and_its_trophy_bears_its_hosts_name(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob)
    await cup.play(ann)
    await cup.play(bob, "worst")
    races = await ann.slash("golf races")
    assert "Ann is the champion" in races.text and "none here yet" not in races.text
    assert "Boss's tournament" in (await ann.press(await ann.slash("golf stats"), "Trophies")).text
