import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from ui.widgets.pixmaps import screen_pen
from ui.widgets.theme import BADGES, DARK, LIGHT, OTHER_BADGE, apply_theme, colours


def luminance(name):
    levels = QColor(name).getRgbF()[:3]
    linear = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return sum(weight * level for weight, level in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_a_contrast_of_four_and_a_half_on_every_ground(theme):
    texts = theme.text, theme.muted, theme.accent, theme.error
    grounds = theme.bar, theme.panel, theme.field, theme.button, theme.hover, theme.active, theme.canvas
    pairs = [(text, ground) for text in texts for ground in grounds]
    pairs += [("white", ground) for ground in (theme.selection, OTHER_BADGE, *BADGES.values())]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize(("chosen", "expected"), [("system", DARK), ("light", LIGHT)])
def test_the_colours_follow_the_system_unless_one_is_chosen(monkeypatch, chosen, expected):
    apply_theme(chosen)
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours() is expected


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_black_art_shows_on_a_thumbnails_plate(theme):
    assert contrast("black", theme.plate) > 2


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_mark_is_as_thick_on_a_scaled_display(ratio):
    image = QImage(8 * ratio, 8 * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.scale(4, 4)
        painter.setPen(screen_pen(painter, QColor("black")))
        painter.drawLine(1, 0, 1, 2)
    assert sum(image.pixelColor(x, 4) == QColor("black") for x in range(image.width())) == ratio
