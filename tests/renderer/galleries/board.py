"""The lesson's layout, which has fewer than seven columns."""

from bot.discord_ui.rounds import scenes
from bot.services.play import lesson
from renderer.board import board_png
from renderer.scene import BoardScene

SCENES = {"board-lesson": scenes.playable_scene(lesson.step(0).board)}
LOOKS = {}
PAINTERS = {BoardScene: board_png}
