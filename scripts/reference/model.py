"""Distributions and requests as plain data."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

# An mpmath number or a NumPy long double, neither of which has useful types.
Real = Any
Values = dict[str, Real]


class Part(NamedTuple):
    weight: float
    family: str
    centre: float
    scale: float = 0.0
    df: float = inf

    def edges(self) -> tuple[float, float]:
        if self.family in ("dirac", "uniform"):
            return self.centre - self.scale, self.centre + self.scale
        return -inf, inf

    def notation(self) -> str:
        special = {"dirac": (self.centre,), "uniform": self.edges(), "student": (self.df, self.centre, self.scale)}
        return f"{self.family}({','.join(map(repr, special.get(self.family, (self.centre, self.scale))))})"

    def moments(self) -> tuple[Fraction, Fraction]:
        """The exact mean and variance. The variance is a placeholder where there is none."""
        if self.family == "uniform":
            low, high = map(Fraction, self.edges())
            return (low + high) / 2, (high - low) ** 2 / 12
        ratio = Fraction(self.df) / (Fraction(self.df) - 2) if 2 < self.df < inf else 1 + (self.family == "laplace")
        return Fraction(self.centre), ratio * Fraction(self.scale) ** 2


Law = list[Part]


def shares(law: Law) -> list[tuple[Fraction, Part]]:
    """The parts that have mass, each with its exact share."""
    total = sum(Fraction(part.weight) for part in law)
    return [(Fraction(part.weight) / total, part) for part in law if part.weight > 0]


def atoms(law: Law) -> dict[float, Fraction]:
    masses: dict[float, Fraction] = {}
    for share, part in shares(law):
        if part.family == "dirac":
            masses[part.centre] = masses.get(part.centre, 0) + share
    return masses


def notation(law: Law) -> str:
    if all(part.family == "dirac" and part.centre == index for index, part in enumerate(law)):
        return ",".join(repr(part.weight) for part in law)
    if len(law) == 1:
        return law[0].notation()
    return f"mix({','.join(f'{part.weight!r},{part.notation()}' for part in law)})"


@dataclass(frozen=True)
class Case:
    p: Law
    q: Law
    alpha: float

    def request(self) -> str:
        return f"pair|{notation(self.p)}|{notation(self.q)}|{self.alpha!r}"
