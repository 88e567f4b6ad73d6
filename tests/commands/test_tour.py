"""The tour: its map, its matches and its stars."""

import asyncio
import json

import pytest

from bot.engine.rules import Rules
from bot.model.clubs import KEPT_DAYS
from bot.model.tour import Animal
from bot.services.contests.tour import styles
from bot.services.contests.tour.styles import line_of
from bot.storage import stats
from tests.commands.cups import Cup
from tests.commands.standings import table_rows
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.touring import facing, give_up, play_as, their_scores
from tests.world import DAY, round_id, stored_deal


async def win(world, member):
    return await world.finish(member, await member.tap(await member.slash("golf tour"), "tour-tee"))


async def stars_table(member):
    return table_rows(await member.pick(await member.slash("golf leaderboard"), "Tour stars"))


async def stars_in_cabinet(member, whose):
    return (await member.press_id(await member.slash("golf help"), f"trophies:{whose.id}")).text.splitlines()[0]


@pytest.mark.both_databases
async def test_a_win_opens_the_next_opponent_and_the_progress_follows_the_member(world):
    ann = world.ann
    first = await ann.slash("golf tour")
    assert "Pip the rabbit" in first.text and first.alt.count("locked") == 8
    board = await ann.press(first, "Play")
    assert "Tour: Pip" in board.text and "Level with 🤖 Pip" in board.text
    result = await world.finish(ann, board)
    [(net,)] = await world.sql("SELECT net FROM rounds")
    assert f"You beat Pip by {sum(await their_scores(world)) - net}" in result.text
    assert result.labels == ["Next opponent", "Share", "Review", "More"]
    assert "Momo the mole" in (await ann.press(result, "Next opponent")).text
    for there in (ann.in_dm, ann.visiting(world.discord.server(installed=False, external_apps=False))):
        course = await there.slash("golf tour")
        assert "Momo the mole" in course.text and course.alt.count("locked") == 7
    assert "You beat Momo" in (await win(world, ann.in_dm)).text
    assert "Lola the duck" in (await ann.slash("golf tour")).text
    assert "Pip the rabbit" in (await world.bob.slash("golf tour")).text


@pytest.mark.parametrize(
    ("holes", "stars", "told"),
    [
        (("best", "best", "best"), 3, "Win, Win with no help, Win every hole"),
        (("hint", "best", "best"), 2, "Win, Win every hole"),
        (("best", "theirs", "best"), 2, "Win, Win with no help"),
        (("hint", "theirs", "best"), 1, "Win"),
    ],
)
async def test_the_stars_are_for_a_win_for_no_help_and_for_every_hole(world, holes, stars, told):
    world.reserve.stacked.extend([LADDER] * 3)
    result = await play_as(world, world.ann, await facing(world, world.ann, Animal.RABBIT), holes)
    assert result.text.count("⭐") == stars and result.alt.endswith(told)
    assert f"Pip the rabbit · {stars} star" in (await world.ann.slash("golf tour")).alt


async def test_only_the_best_match_against_an_opponent_counts(world):
    world.reserve.stacked.extend([LADDER] * 9)
    ann, board = world.ann, await facing(world, world.ann, Animal.RABBIT)
    for holes, best in ((("hint", "theirs", "best"), 1), (("best",) * 3, 3), (("theirs",) * 3, 3)):
        await play_as(world, ann, board, holes)
        assert await stars_table(ann) == [("1", "Ann", best)]
        course = await ann.slash("golf tour")
        board = await ann.press(await ann.pick(course, course.of_type(3)[0]["options"][0]["label"]), "Play")
        assert "Tour: Pip" in board.text


async def test_a_tie_offers_a_rematch_on_new_deals_and_a_penalty_loses_it(world):
    ann = world.ann
    tied = await play_as(world, ann, await facing(world, ann, Animal.RABBIT), ["theirs"] * 3)
    assert "A tie with Pip" in tied.text and tied.labels == ["Rematch", "Tour", "Review", "More"]
    board = await ann.type(await ann.press(tied, "Rematch"), "d u")
    assert "Pip won by 1\n1 penalty" in (await play_as(world, ann, board, ["theirs"] * 3)).text
    assert await world.sql("SELECT count(DISTINCT cards) FROM holes") == [(6,)]
    assert (await ann.slash("golf tour")).alt.count("locked") == 8


async def test_giving_up_is_a_loss_even_when_far_ahead(world):
    ann, board = world.ann, await facing(world, world.ann, Animal.RABBIT)
    for _ in range(2):
        board = await ann.tap(await world.play(ann, board), "next")
    [(own,)] = await world.sql("SELECT score FROM rounds")
    assert f"Earlier holes: {sum((await their_scores(world))[:2]) - own} ahead" in board.text
    result = await give_up(ann)
    assert "You gave up, so Pip wins" in result.text and result.labels[0] == "Rematch"
    assert (await ann.press_id(result, f"post:{round_id(board)}")).private
    assert await world.sql("SELECT stars FROM tour_matches") == [(0,)]


@pytest.mark.both_databases
async def test_a_member_has_one_match_at_a_time(world):
    ann = world.ann
    won = await win(world, ann)
    course = await ann.slash("golf tour")
    places = [(ann, course), (ann.in_dm, await ann.in_dm.slash("golf tour"))] * 2
    boards = await asyncio.gather(*(each.press(shown, "Play") for each, shown in places))
    board = await ann.move(boards[0], "d")
    assert (await ann.press(course, "Play")).alt == board.alt
    instead = await ann.press(await ann.press(won, "More"), "Rematch")
    assert "Momo" in instead.text and instead.labels[:2] == ["Continue", "Give up"]
    assert (await ann.in_dm.press(await ann.in_dm.slash("golf tour"), "Continue")).alt == board.alt
    assert await world.sql("SELECT count(*) FROM rounds") == [(2,)]


async def test_a_button_for_a_locked_opponent_shows_the_map(world):
    course = await world.ann.slash("golf tour")
    for custom_id in ("tour-tee:standard:2", "tour-tee:standard:0", "tour-tee:standard:10", "tour:standard:9"):
        assert (await world.ann.press_id(course, custom_id)).text == course.text
    assert not await world.sql("SELECT id FROM rounds")


async def test_each_rule_set_has_its_own_tour(world):
    ann = world.ann
    await win(world, ann)
    easy = await ann.pick(await ann.slash("golf tour"), "Easy rules")
    assert "Pip the rabbit" in easy.text and "Easy rules" in easy.alt
    board = await ann.press(easy, "Play")
    assert "Easy rules" in board.text and "Continue" in (await ann.slash("golf tour")).labels
    assert "Momo" in (await ann.slash("golf tour", rules="standard")).text
    await world.finish(ann, board)
    assert await stars_table(ann) == [
        ("1", "Ann", sum(s for (s,) in await world.sql("SELECT stars FROM tour_matches")))
    ]


async def test_after_a_loss_one_press_shows_the_opponents_greatest_gain(world):
    ann = world.ann
    board = await play_as(world, ann, await facing(world, ann, Animal.FOX), ["theirs"])
    ended = await world.play(ann, await ann.type(board, "d d d d d d"), "par")
    assert "out of date" in (await ann.press_id(ended, f"tour-gain:{round_id(board)}")).text  # it could still be undone
    own, [(line,)] = await world.hole(ended), await world.sql("SELECT computer_line FROM holes WHERE number = 2")
    theirs = own.trail[0].after(line)
    assert theirs.score < own.position.score
    lost = await play_as(world, ann, await ann.tap(ended, "next"), ["theirs"])
    assert "Plan the whole run" in lost.text

    runs = [*zip(line.split("d"), own.line.split("d"), strict=False)]
    drawn = max(range(len(runs)), key=lambda at: len(runs[at][0]) - len(runs[at][1]))
    (their_run, own_run), before = runs[drawn], own.trail[0].after("".join(f"{run}d" for run, _own in runs[:drawn]))
    cards = " ".join(str(before.after(their_run[: count + 1]).waste) for count in range(len(their_run)))
    page = await ann.press(lost, "Turning point")
    assert f"Rex gained {len(their_run) - len(own_run)} cards on hole 2" in page.text and drawn > 0
    assert f"Rex played {cards}." in page.text and f"on the {before.waste}." in page.text
    assert page.button("Review")["custom_id"] == f"review:{round_id(lost)}:2:0"


async def test_a_gain_is_the_difference_between_the_two_runs(world):
    world.reserve.stacked.append(LADDER)
    ann, board = world.ann, await facing(world, world.ann, Animal.FOX)
    await world.play(ann, await ann.type(board, "1 1 d"), "worst")
    page = await ann.press(await give_up(ann), "Turning point")
    assert "Rex gained 33 cards on hole 1" in page.text and "you played 2 cards" in page.text


async def test_stats_measure_a_tour_hole_by_its_net(world):
    ann = world.ann
    await world.play(ann, await ann.type(await facing(world, ann, Animal.RABBIT), "d d d u u u"))
    [(over_par,)] = await world.sql("SELECT score + 3 - par FROM holes")
    async with world.ctx.db.read() as conn:
        [hole] = await stats.recent_holes(conn, [world.club.club_id], ann.id, 1)
    assert hole[0] == over_par


async def test_a_win_is_shared_as_a_picture_whose_button_starts_a_friends_own_match(world):
    lost = await world.finish(world.bob, await facing(world, world.bob, Animal.RABBIT), "worst")
    assert (await world.bob.press_id(lost, f"post:{round_id(lost)}")).private
    post = await world.ann.press(await world.finish(world.ann, await facing(world, world.ann, Animal.FROG)), "Share")
    assert not post.private and post.file and "Ann beat 🤖 Rico" in post.text
    board = await world.cy.press(post, "Play")
    assert board.private and "Tour: Pip" in board.text


@pytest.mark.both_databases
async def test_a_clubs_table_and_cabinet_count_stars_from_anywhere_but_not_those_that_it_voided(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    world.reserve.stacked.extend([LADDER] * 12)
    here = await win(world, ann)
    await world.finish(ann.in_dm, await ann.in_dm.press(await ann.in_dm.slash("golf tour", rules="easy"), "Play"))
    for member in (bob, world.cy.in_dm):
        await win(world, member)
    await bob.slash("golf race", opponent=world.cy)  # the club now knows Cy, who has not played in it
    assert "star" not in await stars_in_cabinet(bob, world.cy)
    assert await stars_table(bob) == [("1", "Ann", 6), ("2", "Bob", 3)]
    assert "6 stars" in await stars_in_cabinet(bob, ann)
    await boss.slash("golf-admin void", member=ann, result=f"#{round_id(here)}")
    await boss.slash("golf-admin exclude", member=bob)
    assert await stars_table(ann) == [("1", "Ann", 3)] and "3 stars" in await stars_in_cabinet(bob, ann)
    voided = await ann.press_id(here, f"open:{round_id(here)}")
    assert "voided" in voided.text and "Share" not in voided.labels
    assert (await ann.press_id(here, f"post:{round_id(here)}")).private
    assert "Momo" in (await ann.slash("golf tour", rules="standard")).text
    assert "6 stars" in await stars_in_cabinet(ann.in_dm, ann)


async def test_stars_outlive_the_server_where_they_were_won(world):
    ann = world.ann
    await win(world, ann)
    await ann.press(await ann.slash("golf tour"), "Play")
    await ann.in_dm.slash("golf hole")
    world.club.installed = False
    await world.restart()
    await world.ticks((KEPT_DAYS + 1) * DAY)
    assert not await world.sql("SELECT id FROM rounds WHERE kind = 'tour'")
    assert "Tour: Momo" in (await ann.in_dm.press(await ann.in_dm.slash("golf tour"), "Play")).text


@pytest.mark.both_databases
async def test_matches_are_exported_and_erased(world):
    ann = world.ann
    result = await win(world, ann)
    board = await ann.press(await ann.slash("golf tour"), "Play")
    data = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)
    assert data["tour"] == [
        {"round_id": round_id(result), "rules": "standard", "opponent": 1, "stars": result.text.count("⭐")},
        {"round_id": round_id(board), "rules": "standard", "opponent": 2, "stars": None},
    ]
    assert data["rounds"][1]["holes"][0]["computer_score"] is None
    old_map = await ann.slash("golf tour")
    await erase(ann)
    assert (await ann.press_id(old_map, "tour-tee:standard:2")).alt.count("locked") == 8
    assert not await world.sql("SELECT * FROM tour_matches")


async def test_the_daily_and_the_menu_lead_to_the_tour_only_when_nothing_waits(world):
    ann, bob = world.ann, world.bob
    assert "Play the tour" not in (await ann.slash("golf menu")).labels
    assert (await world.daily(ann)).labels[0] == "Play the tour"
    assert "Can you beat Pip the rabbit?" in (await ann.slash("golf menu")).text
    await bob.slash("golf race", opponent=ann)
    assert "Play the tour" not in (await ann.slash("golf menu")).labels
    duel = await ann.press(await ann.slash("golf daily"), "Play your duel")
    assert "Play the tour" not in (await ann.slash("golf menu")).labels
    await world.finish(ann, duel)
    await Cup.start(world, ann, bob)
    await world.finish(ann, await ann.press(await ann.slash("golf daily"), "Play your tournament round"))
    assert (await ann.slash("golf menu")).labels[0] == "Play the tour"


async def test_after_the_last_opponent_the_daily_leads_to_a_new_hole_again(world):
    ann = world.ann
    result = await world.arrived(await world.finish(ann, await facing(world, ann, Animal.OWL)))
    assert "You have beaten all nine!" in result.text and result.labels[0] == "Tour"
    assert "Pip the rabbit" in (await ann.press(result, "Tour")).text  # the first with a star to earn
    assert (await world.daily(ann)).labels[0] == "New hole" == (await ann.slash("golf menu")).labels[0]


async def test_a_strong_opponent_catches_up_after_a_restart(world):
    ann = world.ann
    board = await facing(world, ann, Animal.HERON)
    assert "Level with 🤖 Greta" in board.text
    board = await ann.type(board, "d d d")
    assert "35 cards left" in board.text and "Greta …" in board.alt
    board = await ann.tap(await world.play(ann, board), "next")
    assert "Greta is still thinking" in board.text
    await world.restart()
    await world.analyse()
    board = await ann.type(board, "d d d d")
    assert "behind 🤖 Greta" in board.text and "Earlier holes" in board.text
    for cards, line in await world.sql("SELECT cards, computer_line FROM holes"):
        assert line == line_of(Animal.HERON, stored_deal(cards).code, Rules.STANDARD)


@pytest.mark.both_databases
async def test_a_result_that_the_worker_has_no_room_for_is_stored_later(world, monkeypatch):
    ann = world.ann
    with monkeypatch.context() as patch:
        patch.setattr(world.ctx.workers.coach, "waiting", 60)
        waiting = await world.finish(ann, await facing(world, ann, Animal.HERON))
        assert "Greta is finishing the match" in waiting.text
        assert "in a minute" in (await world.arrived(waiting)).text
        course = await ann.slash("golf tour")
        assert "Greta" in course.text and course.labels[0] == "Result"
    await world.analyse()
    assert "Olga the owl" in (await ann.slash("golf tour")).text
    [(net,)] = await world.sql("SELECT net FROM rounds")
    assert f"You beat Greta by {sum(await their_scores(world)) - net}" in (await ann.press(course, "Result")).text


async def test_a_match_that_is_given_up_needs_lines_only_for_its_finished_holes(world):
    ann, board = world.ann, await facing(world, world.ann, Animal.HERON)
    await ann.tap(await world.play(ann, board), "next")
    result = await world.arrived(await give_up(ann))
    assert "You gave up" in result.text and "Greta: –" not in result.alt
    await world.analyse()
    assert [bool(line) for (line,) in await world.sql("SELECT computer_line FROM holes ORDER BY number")] == [
        True,
        False,
    ]
    review = await world.arrived(await ann.press_id(board, f"review:{round_id(board)}:2"))
    assert "Step through" in review.labels and "Your rival" not in review.labels


async def test_erasing_while_a_line_is_queued_leaves_nothing(world):
    await facing(world, world.ann, Animal.OWL)
    await erase(world.ann)
    await world.analyse()
    assert not await world.sql("SELECT * FROM jobs WHERE kind = 'tour-lines'")


async def test_the_board_counts_a_hole_that_is_over_only_if_no_card_is_undrawn(world):
    ann = world.ann
    world.reserve.stacked.append(LADDER)
    cleared = await world.play(ann, await facing(world, ann, Animal.RABBIT))
    assert "The lower total wins." in cleared.text
    ended = await world.play(ann, await ann.tap(cleared, "next"), "worst")
    [(own,)], theirs = await world.sql("SELECT score FROM rounds"), await their_scores(world)
    assert f"Overall: {abs(sum(theirs) - own)} {'ahead' if own < sum(theirs) else 'behind'}" in ended.text
    assert f"Earlier holes: {theirs[0] + 16} ahead" in (await ann.type(ended, "u")).text


async def test_a_match_that_is_played_out_cannot_be_lost_by_giving_up(world):
    ann = world.ann
    await world.play(ann, await play_as(world, ann, await facing(world, ann, Animal.RABBIT), ["best"] * 2))
    course = await ann.slash("golf tour")
    assert "You are on hole 3 of 3" in course.text and "Give up" not in course.labels
    assert "You beat Pip" in (await ann.press(await ann.browse("Give up"), "Give it up")).text
    assert "You beat Pip" in (await ann.press(await ann.slash("golf scorecard"), "Result")).text


async def test_a_match_that_penalties_lost_has_no_turning_point(world):
    ann, board = world.ann, await facing(world, world.ann, Animal.FOX)
    lost = await play_as(world, ann, await ann.type(board, "d" * 16 + "u" * 16), ("best", "theirs", "theirs"))
    assert "Rex won" in lost.text and "16 penalties" in lost.text and "Turning point" not in lost.labels


async def test_lines_come_before_the_coachs_backlog_and_each_is_worked_out_once(world, monkeypatch):
    ann, order = world.ann, []
    await world.daily(world.bob)
    await world.tick(1)
    last = await world.play(ann, await play_as(world, ann, await facing(world, ann, Animal.HERON), ["best"] * 2))
    run, has_room = world.ctx.workers.coach.run, asyncio.Event()

    async def when_there_is_room(job, *args):
        order.append(job)
        await has_room.wait()
        return await run(job, *args)

    monkeypatch.setattr(world.ctx.workers.coach, "run", when_there_is_room)
    background = asyncio.create_task(world.analyse())
    while not order:
        await asyncio.sleep(0.001)
    finishing = await ann.tap(last, "next")
    await ann.slash("golf tour")  # the result's own request for the lines has begun by the time this is answered
    has_room.set()
    await background
    assert "You beat Greta" in (await world.arrived(finishing)).text
    assert order[0] is styles.lines_of and order.count(styles.lines_of) == 1 < len(order)
