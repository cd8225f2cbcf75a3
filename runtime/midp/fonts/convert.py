"""Converts the source fonts into the 1-bit tables that candybar-midp embeds.

README.md, beside this file, gives the command and the table format.
"""

import struct
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

X11_FONTS = Path("/usr/share/fonts/X11/misc")
ROW_BITS = 16
MARGIN = 8
NO_CHARACTER = "\uffff"
REPLACEMENT = "\ufffd"
ALPHABETS = [
    range(0x20, 0x7F),  # ASCII
    range(0xA0, 0x180),  # Latin-1 and Latin Extended-A
    range(0x384, 0x3CF),  # Greek
    range(0x400, 0x460),  # Cyrillic
    range(0x490, 0x492),
    range(0x2010, 0x2027),  # Dashes, quotation marks, bullets
    range(0x20AC, 0x20AD),  # Euro
    range(0x2122, 0x2123),  # Trade mark
]

# Letters of the smallest size that misc-fixed draws poorly, from the top of the line.
RETOUCHED = {
    "*": "... ... #.# .#. #.# ... ... ...",
    ",": ".. .. .. .. .. .. .# #.",
    ".": ". . . . . . # .",
    "0": ".... .##. #..# #..# #..# #..# .##. ....",
    ":": ". . . # . . # .",
    "g": ".... .... .... .### #..# .### ...# .##.",
    "p": ".... .... .... ###. #..# #..# ###. #...",
    "q": ".... .... .... .### #..# #..# .### ...#",
    "r": "... ... ... #.# ##. #.. #.. ...",
    "s": ".... .... .... .### ##.. ..## ###. ....",
    "t": "... ... .#. ### .#. .#. ..# ...",
    "v": "..... ..... ..... #...# #...# .#.#. ..#.. .....",
    "w": "..... ..... ..... #...# #.#.# #.#.# .#.#. .....",
    "y": ".... .... .... #..# #..# .### ...# .##.",
}


@dataclass
class Glyph:
    """The advance, and rows from the top with the leftmost pixel in the top bit."""

    advance: int
    rows: list[int]

    @staticmethod
    def from_art(art: str) -> "Glyph":
        """A glyph from rows of `#` and `.`."""
        rows = art.replace("#", "1").replace(".", "0").split()
        bits = [int(row.ljust(ROW_BITS, "0"), 2) for row in rows]
        return Glyph(len(rows[0]) + 1, bits)

    def trimmed(self) -> "Glyph":
        """This glyph with proportional spacing: its ink and one blank column."""
        ink = 0
        for row in self.rows:
            ink |= row
        if not ink:
            return Glyph(self.advance * 2 // 3, self.rows)
        left = ROW_BITS - ink.bit_length()
        width = ink.bit_length() - (ink & -ink).bit_length() + 1
        return Glyph(width + 1, [row << left for row in self.rows])


class Source:
    """A font at one size."""

    def __init__(self, path: Path, size: int, *, monospace: bool) -> None:
        layout = ImageFont.Layout.BASIC
        self.font = ImageFont.truetype(path, size, layout_engine=layout)
        self.monospace = monospace

    def draw(self, char: str, ascent: int, height: int) -> Image.Image:
        """The character on a line that has a margin above and below."""
        image = Image.new("1", (ROW_BITS, height + 2 * MARGIN))
        origin = (0, MARGIN + ascent)
        ImageDraw.Draw(image).text(origin, char, font=self.font, fill=1, anchor="ls")
        return image

    def glyph(self, char: str, ascent: int, height: int) -> Glyph | None:
        """The character, unless this font lacks it or draws it outside the line."""
        image = self.draw(char, ascent, height)
        if image == self.draw(NO_CHARACTER, ascent, height) and not char.isspace():
            return None
        rows = [row for (row,) in struct.iter_unpack(">H", image.tobytes())]
        if any(rows[:MARGIN] + rows[-MARGIN:]):
            return None
        return Glyph(round(self.font.getlength(char)), rows[MARGIN:-MARGIN])


@dataclass
class Face:
    """One size of text. Each character comes from the first source that has it."""

    size: int
    ascent: int
    height: int
    pitch: int
    sources: list[Source]

    def candidates(self, char: str) -> Iterator[tuple[Source, Glyph]]:
        """Each source's drawing of the character."""
        for source in self.sources:
            if glyph := source.glyph(char, self.ascent, self.height):
                yield source, glyph

    def proportional(self, char: str, *, wide: bool) -> Glyph | None:
        """A letter as wide as its ink, or a full-width character as it is."""
        for source, glyph in self.candidates(char):
            full_width = glyph.advance >= self.size and not char.isalpha()
            trim = not wide and (source.monospace or full_width)
            return glyph.trimmed() if trim else glyph
        return None

    def monospace(self, char: str) -> Glyph | None:
        """A letter as wide as every other."""
        for source, glyph in self.candidates(char):
            if source.monospace and glyph.advance == self.pitch:
                return glyph
        return None

    def box(self) -> Glyph:
        """The hollow box that stands for a missing character."""
        width = self.size // 2 + 1
        bar = (1 << width) - 1 << ROW_BITS - width
        sides = bar & ~(bar << 1 & bar >> 1)
        rows = [bar, *[sides] * (self.size * 2 // 3 - 2), bar]
        above, below = self.ascent - len(rows), self.height - self.ascent
        return Glyph(width + 1, [0] * above + rows + [0] * below)

    def write(self, name: str, glyphs: dict[str, Glyph | None]) -> None:
        """Writes a table beside this file."""
        table = bytearray([self.ascent, self.height])
        for char, glyph in sorted(glyphs.items()):
            if glyph:
                layout = f">HB{self.height}H"
                table += struct.pack(layout, ord(char), glyph.advance, *glyph.rows)
        table += bytes(40)
        (Path(__file__).parent / f"{name}-{self.size}.bin").write_bytes(table)


def gb2312() -> str:
    """Every character of the basic Simplified Chinese set."""
    codes = (bytes([a, b]) for a in range(0xA1, 0xF8) for b in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", errors="ignore") for code in codes)


def faces(packages: Path) -> list[Face]:
    """The four sizes, from the folder that holds the npm packages."""

    def npm(name: str, size: int, *, monospace: bool) -> Source:
        path = packages / name / "files" / f"{name}-latin-400-normal.woff2"
        return Source(path, size, monospace=monospace)

    def fusion(size: int, *, monospace: bool) -> Source:
        spacing = "monospaced" if monospace else "proportional"
        return npm(f"fusion-pixel-{size}px-{spacing}-sc", size, monospace=monospace)

    def fixed(width: int, size: int) -> Source:
        return Source(X11_FONTS / f"{width}x{size}.pcf.gz", size, monospace=True)

    def both(size: int) -> list[Source]:
        return [fusion(size, monospace=False), fusion(size, monospace=True)]

    # The smallest size has the most hanzi, so it fills the gaps in the others.
    smallest = fusion(8, monospace=False)
    return [
        Face(8, 7, 8, 5, [fixed(5, 8), smallest]),
        Face(10, 9, 11, 5, [*both(10), fixed(5, 8), smallest]),
        Face(12, 11, 14, 6, [*both(12), fixed(6, 12), smallest]),
        Face(16, 15, 18, 8, [npm("unifont", 16, monospace=True)]),
    ]


def main() -> None:
    """Writes a proportional and a monospace table for each size."""
    letters = [chr(code) for codes in ALPHABETS for code in codes]
    for face in faces(Path(sys.argv[1])):
        glyphs = {char: face.proportional(char, wide=True) for char in gb2312()}
        glyphs |= {char: face.proportional(char, wide=False) for char in letters}
        if face.size == 8:
            glyphs |= {char: Glyph.from_art(art) for char, art in RETOUCHED.items()}
        face.write("text", glyphs | {REPLACEMENT: face.box()})
        face.write("mono", {char: face.monospace(char) for char in letters})


if __name__ == "__main__":
    main()
