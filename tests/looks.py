"""What every picture must satisfy."""

from itertools import combinations

from trueavg.render import pictures
from trueavg.render.pictures.canvas import HEADING, WIDTH


def legible_labels(chart):
    """Assert that no labels collide, leave the picture or fall under 11 px on a phone. Returns their texts."""
    canvas = pictures.paint(chart)
    for label in canvas.labels:
        assert 0 <= label.left < label.right <= WIDTH and -HEADING <= label.top < label.bottom <= canvas.height, label
        assert label.type.size * 375 / WIDTH >= 11
    for a, b in combinations(canvas.labels, 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top, (a, b)
    assert canvas.png().startswith(b"\x89PNG") and 0 < len(chart.alt) <= 1024
    return [label.text for label in canvas.labels]
