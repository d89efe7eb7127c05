"""Lays out labelled strips of tiles from top to bottom, as SVG.

A report holds thousands of pictures, so the markup is terse: all boxes of one colour are one path,
and all text of one style is one group.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Literal, NamedTuple

Status = Literal["same", "changed", "gone"]
Line = tuple[str, str]
"""Some text, and the mark that says how it has changed, or an empty one."""

_WIDTH = 820
_CARD_WIDTH = 138
_MARGIN = 10
_LABEL_WIDTH = 76
_LONGEST_TEXT = 420
_LINE_HEIGHT = 16
_PADDING = 7
_GAP = 6
_LEFT = -_PADDING  # puts the labels at x = 0, which need not be written
_RIGHT = _LEFT + _WIDTH - 2 * _MARGIN
_CHANGE_COLOUR = "#03b"
_TEXT_STYLES = {
    "plain": "",
    "bold": ' font-weight="700"',
    "faint": ' fill="#555"',
    "struck": ' fill="#555" text-decoration="line-through"',
    "mark": f' font-weight="700" fill="{_CHANGE_COLOUR}"',
}
# Pixels at 13px, rounded up from Arial's widths, which the usual fallback fonts share.
_LETTER_WIDTHS = {
    letter: width
    for width, letters in {
        3.0: "ijl'’",
        3.7: " ftI.,:;!/",
        4.4: "r-()",
        6.6: "cksvxyzJ",
        7.3: "abdeghnopquL0123456789",
        8.0: "FTZ+−●○",
        9.4: "wABCDEHKNPRSUVXY",
        10.9: "mGMOQ",
    }.items()
    for letter in letters
}
_WIDEST_LETTER = 13.3
_WIDEST_SYMBOL = 17.0
_BOLD_FACTOR = 1.09
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Tile(NamedTuple):
    width: int
    height: int
    fill: str
    """Empty for text without a box."""
    status: Status
    texts: tuple[tuple[str, int, int, str], ...]
    """Style, x and y within the tile, and escaped text."""


def _width(text: str, style: str) -> int:
    plain = sum(
        _LETTER_WIDTHS.get(letter, _WIDEST_LETTER if letter < "\u2600" else _WIDEST_SYMBOL) for letter in text
    )
    return round(plain * (_BOLD_FACTOR if style in ("bold", "mark") else 1))


def _fitted(text: str, style: str, room: int) -> str:
    text = _NOT_IN_XML.sub("\ufffd", text[:room])
    if _width(text, style) <= room:
        return text
    while _width(text + "…", style) > room:
        text = text[:-1]
    return text + "…"


def _wrapped(text: str, style: str, room: int) -> list[str]:
    lines = [""]
    for word in re.findall(r"[^ -]*[ -]|[^ -]+", text):
        if lines[-1] and _width(lines[-1] + word.rstrip(), style) > room:
            lines.append("")
        lines[-1] += word
    return [_fitted(line.rstrip(), style, room) for line in lines]


@lru_cache(maxsize=2048)
def chip(text: str, fill: str = "", mark: str = "", *, gone: bool = False, style: str = "plain") -> Tile:
    """One line, as wide as its text. A mark gives it a heavy outline, or a dashed one if it has gone."""
    text = _fitted(text, style, _LONGEST_TEXT)
    texts = [("struck" if gone else style, _PADDING, _LINE_HEIGHT, escape(text, quote=False))]
    right = _PADDING + _width(text, style)
    if mark:
        texts.append(("mark", right + _GAP, _LINE_HEIGHT, mark))
        right += _GAP + _width(mark, "mark")
    status: Status = "gone" if gone else "changed" if mark else "same"
    return Tile(right + _PADDING, _LINE_HEIGHT + _PADDING, fill, status, tuple(texts))


@lru_cache(maxsize=2048)
def card(title: str, lines: tuple[Line, ...], *, gone: bool = False) -> Tile:
    """A white tile of fixed width, whose text wraps. Marks stand at its right edge."""
    styled = [("struck" if gone else "bold", title, ""), *(("plain", text, mark) for text, mark in lines)]
    texts = []
    y = _LINE_HEIGHT
    for style, text, mark in styled:
        room = _CARD_WIDTH - 2 * _PADDING - _width(mark, "mark")
        if mark:
            texts.append(("mark", _PADDING + (room if text else 0), y, mark))
        for part in _wrapped(text, style, room):
            if part:
                texts.append((style, _PADDING, y, escape(part, quote=False)))
            y += _LINE_HEIGHT
    status: Status = "gone" if gone else "changed" if any(mark for _, mark in lines) else "same"
    return Tile(_CARD_WIDTH, y - _LINE_HEIGHT + _PADDING, "#fff", status, tuple(texts))


def _box(x: int, y: int, width: int, height: int) -> str:
    """Drawn 4 smaller all round: a thick stroke with round joins adds that, and the round corners."""
    return f"M{x + 4} {y + 4}h{width - 8}v{height - 8}H{x + 4}z"


def _paths(boxes: Iterable[tuple[str, str]]) -> str:
    return "".join([f'<path color="{colour}" d="{path}"/>' for colour, path in boxes if path])


def _styled(style: str, texts: str) -> str:
    return f"<g{_TEXT_STYLES[style]}>{texts}</g>" if texts and _TEXT_STYLES[style] else texts


class Canvas:
    def __init__(self) -> None:
        self._y = _MARGIN
        self._bands: defaultdict[str, str] = defaultdict(str)
        self._fills: defaultdict[str, str] = defaultdict(str)
        self._texts = dict.fromkeys(_TEXT_STYLES, "")
        self._outlines = self._dashes = ""

    def space(self) -> None:
        self._y += _MARGIN

    def strip(self, label: str, tiles: Sequence[Tile], band: str = "") -> None:
        """Tiles from left to right, wrapping as needed, on a band of colour if one is given."""
        texts, top = self._texts, self._y
        inset = _GAP if band and tiles else 0
        left = x = _LEFT + (_LABEL_WIDTH if label else 0)
        y = top + inset
        height = max([tile.height for tile in tiles], default=_LINE_HEIGHT + _PADDING)
        if label:
            texts["faint"] += f'<text y="{y + _LINE_HEIGHT}">{label}</text>'
        for width, _, fill, status, contents in tiles:
            if x + width > _RIGHT - inset:
                x, y = left, y + height + _GAP
            if status == "gone":
                self._dashes += f"M{x} {y}h{width}v{height}H{x}z"
            elif status == "changed":
                self._outlines += _box(x - 2, y - 2, width + 4, height + 4)
                self._fills[fill or "#fff"] += _box(x + 1, y + 1, width - 2, height - 2)
            elif fill:
                self._fills[fill] += _box(x, y, width, height)
            for style, dx, dy, text in contents:
                texts[style] += f'<text x="{x + dx}" y="{y + dy}">{text}</text>'
            x += width + _GAP
        bottom = y + height + inset
        if band:
            self._bands[band] += _box(_LEFT, top, _RIGHT - _LEFT, bottom - top)
        self._y = bottom + _GAP

    def svg(self) -> str:
        left, height = _LEFT - _MARGIN, self._y + _MARGIN - _GAP
        boxes = _paths([*self._bands.items(), (_CHANGE_COLOUR, self._outlines), *self._fills.items()])
        dashes = self._dashes and f'<path fill="none" stroke="#555" stroke-dasharray="4" d="{self._dashes}"/>'
        texts = "".join([_styled(style, texts) for style, texts in self._texts.items()])
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" viewBox="{left} 0 {_WIDTH} {height}"'
            ' font-family="Arial,sans-serif" font-size="13">'
            f'<path fill="#fff" d="M{left} 0h{_WIDTH}V{height}H{left}"/>'
            '<g fill="currentColor" stroke="currentColor" stroke-width="8" stroke-linejoin="round">'
            f"{boxes}</g>{dashes}{texts}</svg>"
        )
