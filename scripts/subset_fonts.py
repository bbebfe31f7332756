"""Cut the two bundled fonts down to the characters that the site uses.

    python scripts/subset_fonts.py SourceSans3VF-Upright.ttf.woff2 stix-two-math-latin-400-normal.woff2

The sources are in the npm packages `source-sans` and `@fontsource/stix-two-math`. Run this after a lesson gains a
symbol; a browser test says when one is missing. The subsets are renamed, as the Open Font License asks.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

ROOT = Path(__file__).parent.parent
ASCII = "".join(map(chr, range(0x20, 0x7F)))
# What LaTeX commands in the lessons turn into.
MATH_SYMBOLS = "αβγδεηθκλμπρστφχψωϕϵΔΣΦ∑∏∫√∞∂∇≤≥≠≈∼∈∣‖∥→↦⇒⟺·⋅×−±′…⋯⌈⌉⟨⟩𝔼ℝ𝟏𝒩∗‾¯̂̇̄˙ˆ"
MATH_ITALIC_CAPITAL, MATH_ITALIC_SMALL, MATH_ITALIC_ALPHA = 0x1D434, 0x1D44E, 0x1D6FC


def used_characters() -> set[str]:
    sources = [
        ROOT / "index.html",
        *ROOT.glob("src/**/*.rs"),
        *ROOT.glob("src/**/*.md"),
        *ROOT.glob("crates/*/src/text/error.rs"),
    ]
    return set(ASCII + "“”‘’–—…").union(*(path.read_text(encoding="utf-8") for path in sources)) - set("\n\t")


def italics() -> set[str]:
    """Browsers set a lone letter in a formula with these code points."""
    latin = [start + offset for start in (MATH_ITALIC_CAPITAL, MATH_ITALIC_SMALL) for offset in range(26)]
    greek = [MATH_ITALIC_ALPHA + ord(letter) - ord("α") for letter in MATH_SYMBOLS if "α" <= letter <= "ω"]
    return {*map(chr, latin + greek), *"ℎ𝜕𝜖𝜙"}


def cut(font: TTFont, characters: set[str]) -> TTFont:
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern"], hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 13, 14])
    )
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
    used, sans = used_characters(), TTFont(sans_path)
    not_in_sans = {character for character in used if ord(character) not in sans.getBestCmap()}
    save(instancer.instantiateVariableFont(cut(sans, used), {"wght": (400, 650)}), "Lab Sans")
    in_formulas = set(ASCII + MATH_SYMBOLS + "’₁²é") | italics() | not_in_sans
    save(cut(TTFont(math_path), in_formulas), "Lab Math")


if __name__ == "__main__":
    main(*sys.argv[1:])
