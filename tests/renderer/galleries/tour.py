"""The tour's map, a match's result, and an animal as the rival."""

from dataclasses import replace

from renderer.faces import FACES
from renderer.people import Badge
from renderer.scene import Fairway, Look
from renderer.tour_map import Stop, TourMapScene, tour_map_png
from renderer.tour_match import Figure, Side, TourMatchScene, tour_match_png
from tests.renderer.galleries.field import ANN
from tests.renderer.galleries.rivals import BOARD

NAMES, COLOURS = ["Pip", "Momo", "Lola", "Otto", "Rico", "Rex", "Nina", "Greta", "Olga"], (0, 3, 7, 4, 5, 2, 3, 0, 2)
ANIMALS = [Badge(name, name[0], colour, face) for name, colour, face in zip(NAMES, COLOURS, FACES, strict=True)]
MAP = TourMapScene("Tour", tuple(map(Stop, ANIMALS, (3, 2, 3, 1, 2, 0, None, None, None))), chosen=5)
SCENES = {
    "tour-map": MAP,
    "tour-map-high-contrast": replace(MAP, title="Tournée · Règles classiques", chosen=2),
    "tour-match": TourMatchScene(
        "Rex the fox",
        "Computer player 6 of 9",
        ("1", "2", "3", "Total"),
        (
            Side(ANN, (Figure("−2", True), Figure("4"), Figure("0", True), Figure("2", True))),
            Side(ANIMALS[5], (Figure("3"), Figure("1", True), Figure("2"), Figure("6"))),
        ),
        (("Win", True), ("Win with no help", True), ("Win every hole", False)),
    ),
    "board-rival-thinking": replace(BOARD, fairway=Fairway("You", ANIMALS[8], None)),
}
LOOKS = {"tour-map-high-contrast": Look(high_contrast=True)}
PAINTERS = {TourMapScene: tour_map_png, TourMatchScene: tour_match_png}
