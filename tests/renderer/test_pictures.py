from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.engine.cards import DECK
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve
from renderer.board import animation_gif, board_png
from renderer.cards import CARD_HEIGHT, STRIP
from renderer.scene import HEIGHT, WIDTH, FormScene, Look, Mark, ScorecardScene, ScoreColumn
from renderer.sheets import form_png, scorecard_png
from tests.deals import LADDER
from tests.renderer import boards, gallery

LOOKS = [Look(four, contrast) for four in (False, True) for contrast in (False, True)]
OPENING = boards.board(Position.opening(Deal.from_code(LADDER), Rules.STANDARD))


def pixels(data):
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.mark.parametrize("look", LOOKS)
def test_the_busiest_boards_stay_under_45_kb(look):
    for seed in range(10):
        deal = Deal.shuffled(Random(seed))
        scene = boards.board(Position.opening(deal, Rules.EASY), Mark(3, "HINT"), passed=deal.stock[:3])
        png = board_png(replace(scene, playable=tuple(range(7)), long_run="RUN OF 8"), look)
        assert len(png) <= 45_000 and pixels(png).size == (WIDTH, HEIGHT)
    assert WIDTH * 7 <= HEIGHT * 11


def test_a_hurried_board_is_the_same_picture():
    assert pixels(board_png(OPENING, Look(), hurried=True)).tobytes() == pixels(board_png(OPENING, Look())).tobytes()


def test_every_buried_card_looks_different_at_phone_width():
    strips = set()
    for card in DECK:
        picture = pixels(board_png(replace(OPENING, columns=((card, DECK[0]), *OPENING.columns[1:])), Look()))
        small = picture.resize((300, 236), Image.Resampling.LANCZOS).convert("L")
        strips.add(small.point(lambda level: 255 * (level > 160)).tobytes())
    assert len(strips) == 52


@pytest.mark.parametrize("change", [{"playable": (3,)}, {"marks": (Mark(3, "HINT"),)}])
def test_playable_and_hinted_cards_get_a_shape_below_them(change):
    plain = replace(OPENING, playable=())
    below_column_four = (361, 436, 479, 466)
    before, after = (
        pixels(board_png(scene, Look())).crop(below_column_four) for scene in (plain, replace(plain, **change))
    )
    assert ImageChops.difference(before.convert("L"), after.convert("L")).getextrema()[1] > 80


@pytest.mark.parametrize("height", range(1, 6))
def test_a_long_run_covers_no_card_nor_what_points_at_one(height):
    columns = tuple(column[:height] for column in OPENING.columns)
    quiet = replace(OPENING, columns=columns, playable=tuple(range(7)), marks=(Mark(3, "HINT"),), passed=DECK[:3])
    changed = ImageChops.difference(
        *(pixels(board_png(scene, Look())) for scene in (quiet, replace(quiet, long_run="M" * 40)))
    )
    cards_and_tags, piles = (0, 0, WIDTH, 54 + (height - 1) * STRIP + CARD_HEIGHT + 41), (0, 468, 480, HEIGHT)
    assert changed.getbbox() and not changed.crop(cards_and_tags).getbbox() and not changed.crop(piles).getbbox()


def test_events_keep_to_their_own_places_so_that_all_show_together():
    def drawn(**events):
        bare = pixels(gallery.draw("board-cleared", ribbon=""))
        changed = ImageChops.difference(bare, pixels(gallery.draw("board-cleared", **{"ribbon": "", **events})))
        return changed.convert("L").point(lambda level: 255 * (level > 0), "1")

    best, run = drawn(ribbon="M" * 40), drawn(long_run="M" * 40)
    assert best.getbbox() and run.getbbox() and not ImageChops.logical_and(best, run).getbbox()
    assert len(gallery.draw("board-every-event")) <= 45_000


@pytest.mark.parametrize("runs", [(35,), (19, *[1] * 16), (2,) * 17])
def test_any_runs_stay_inside_their_panel(runs):
    changed = ImageChops.difference(*(pixels(gallery.draw("one-hole-eagle", runs=each)) for each in (runs, ())))
    left, top, right, bottom = changed.getbbox()
    assert left > 18 and top > 382 and right < WIDTH - 18 and bottom < 578


def test_an_animation_has_every_move_and_stays_under_2_mb():
    hole = Hole.from_log(Deal.shuffled(Random(4)), Rules.EASY)
    hole = hole.apply(solve(hole.position).line)
    frames = boards.frames(hole)
    gif = animation_gif(frames, Look())
    shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]
    assert len(gif) <= 2_000_000 and len(shown) == len(hole.line) + 1 > 35
    assert shown == [pixels(board_png(frame, Look())).tobytes() for frame in frames]


@pytest.mark.parametrize("look", LOOKS)
def test_sheets_take_the_extremes(look):
    holes = tuple(ScoreColumn(str(n), 5, (-16, 35, 5)[n % 3], n * 9) for n in range(1, 10))
    card = ScorecardScene("Race", "Standard", holes, ScoreColumn("Total", 45, 315, 405), True, "Net 720")
    charts = [FormScene("Last", results) for results in (((0, True),), ((-30, True), (40, False)) * 6)]
    for png in (scorecard_png(card, look), *(form_png(chart, look) for chart in charts)):
        assert len(png) <= 45_000 and pixels(png).size == (WIDTH, HEIGHT)
