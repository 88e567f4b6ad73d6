from io import BytesIO

import pytest
from PIL import Image

from renderer.scene import HEIGHT, WIDTH, Look
from tests.renderer.galleries.standings import PAINTERS, SCENES


@pytest.mark.parametrize("name", SCENES)
def test_a_picture_of_standings_stays_under_50_kb(name):
    png = PAINTERS[type(SCENES[name])](SCENES[name], Look())
    assert len(png) <= 50_000 and Image.open(BytesIO(png)).size == (WIDTH, HEIGHT)
