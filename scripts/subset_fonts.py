"""Cut the two bundled fonts down to the characters that the site uses.

    cargo check && python scripts/subset_fonts.py SourceSans3VF-Upright.ttf stix-two-math-latin-400-normal.woff2

The sources are in the npm packages `source-sans` and `@fontsource/stix-two-math`. Run this after a lesson gains a
symbol; a browser test says when one is missing. The subsets are renamed, as the Open Font License asks.
"""

import html
import re
import string
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

ROOT = Path(__file__).parent.parent
ASCII = set(map(chr, range(0x20, 0x7F)))
# Headings are set in the formula font. A root is drawn without any character in the markup.
HEADINGS = set(string.ascii_letters + string.digits + " .,:?-’√")


def read(paths: list[Path]) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def compiled_texts() -> str:
    """The lessons as the build script last wrote them, with their formulas as MathML."""
    newest = max(ROOT.glob("target/**/build/divergence-lab-*/out/reference.rs"), key=lambda path: path.stat().st_mtime)
    escaped = re.compile(r"\\u\{(\w+)\}")
    return escaped.sub(lambda match: chr(int(match[1], 16)), read(list(newest.parent.glob("*.rs"))))


def italic(letter: str) -> str:
    """The code point with which a browser sets a lone letter in a formula."""
    name = re.sub(r"^(LATIN|GREEK) | LETTER", "", unicodedata.name(letter))
    try:
        return "ℎ" if letter == "h" else unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
    except KeyError:
        return letter


def in_formulas(texts: str) -> set[str]:
    tokens = [html.unescape(token) for token in re.findall(r"<m(?:i|o|n|text)\b[^>]*>([^<]+)<", texts)]
    return set("".join(tokens)) | {italic(token) for token in tokens if len(token) == 1}


def with_fewer_sizes(font: TTFont) -> TTFont:
    """Keep every other size of a bracket, up to where the browser can as well assemble it from pieces."""
    for construction in font["MATH"].table.MathVariants.VertGlyphConstruction:
        sizes = construction.MathGlyphVariantRecord
        if len(sizes) > 8:
            construction.MathGlyphVariantRecord = sizes[:2] + sizes[2:8:2]
    return font


def cut(font: TTFont, characters: set[str]) -> TTFont:
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    return font


def save(font: TTFont, family: str) -> None:
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = family
    font.flavor = "woff2"
    font.save(ROOT / "assets" / "fonts" / f"{family.lower().replace(' ', '-')}.woff2")


def main(sans_path: str, math_path: str) -> None:
    texts, sans = compiled_texts(), TTFont(sans_path)
    code = read(
        [
            ROOT / "index.html",
            *ROOT.glob("src/**/*.rs"),
            *ROOT.glob("style/*"),
            *ROOT.glob("crates/plaintext/src/error.rs"),
        ]
    )
    in_prose = (ASCII | set(code) | set(re.sub(r"<math.*?</math>", "", texts))) - set("\n\t")
    not_in_sans = {character for character in in_prose if ord(character) not in sans.getBestCmap()}
    titles = set("".join(map("".join, re.findall(r"<h2>([^<]*)<|Text \{ title: \"([^\"]*)", texts))))
    save(instancer.instantiateVariableFont(cut(sans, in_prose), {"wght": (400, 650)}), "Lab Sans")
    save(cut(with_fewer_sizes(TTFont(math_path)), HEADINGS | titles | in_formulas(texts) | not_in_sans), "Lab Math")


if __name__ == "__main__":
    main(*sys.argv[1:])
