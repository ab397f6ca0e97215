"""Giving some rooms of an office a character of their own."""

from random import Random

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.styles import NO_THEME, Theme, themes

_THEMED = 0.5
"""The share of rooms that take a theme. The others show the style as it is."""


class ThemeDeck:
    """Deals themes, and repeats one only when a kind of room has had them all."""

    def __init__(self, random: Random, catalog: Catalog) -> None:
        possible = [theme for theme in themes().values() if all(map(catalog.of_item, theme.needs))]
        self._random, self._waiting = random, random.sample(possible, len(possible))

    def deal(self, kind: str) -> Theme:
        theme = next((theme for theme in self._waiting if kind in theme.kinds), None)
        if theme is None or self._random.random() >= _THEMED:
            return NO_THEME
        self._waiting.remove(theme)
        self._waiting.append(theme)
        return theme
