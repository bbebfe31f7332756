"""The best linear and quadratic critics: the hull in exact fractions, then Newton's method in both coefficients.

The objective is concave, so starting from the crate's own critic only saves steps: if that is not the best, they climb.
"""

from collections.abc import Callable
from fractions import Fraction
from math import inf

import mpmath as mp
import numpy as np

from .model import Case, Real, atoms, shares

# Origin, slope and curvature.
Polynomial = tuple[float, float, float]


def real(value: Fraction) -> Real:
    return mp.mpf(value.numerator) / value.denominator


def moments(case: Case) -> tuple[Fraction, Fraction]:
    parts = [(share, *part.moments()) for share, part in shares(case.p)]
    mean = sum((share * centre for share, centre, _ in parts), Fraction())
    return mean, sum((share * ((centre - mean) ** 2 + variance) for share, centre, variance in parts), Fraction())


def outside_interior(case: Case, degree: int) -> Real | None:
    """The supremum, if tails or the hull of Q's support settle it."""
    p_df, q_df = (min(part.df for part in law) for law in (case.p, case.q))
    if degree == 2 and p_df <= 2 and not any(part.family in ("student", "laplace") for part in case.q):
        return inf
    if p_df <= 1 or (q_df < inf and (degree == 1 or p_df <= 2)):
        return 0
    mean, variance = moments(case)
    pieces: list[tuple[Real, Real]] = [part.edges() for _, part in shares(case.q)]
    low, high = min(piece[0] for piece in pieces), max(piece[1] for piece in pieces)
    if not low <= mean <= high:
        return inf
    is_quadratic = degree == 2 and p_df > 2
    face = {mean: Fraction(1)} if mean in (low, high) and not (is_quadratic and variance) else {}
    if is_quadratic and not face:
        below = max(min(b, mean) for a, b in pieces if a <= mean)
        above = min(max(a, mean) for a, b in pieces if b >= mean)
        for a, b, sign in [(below, above, 1)] + [(low, high, -1)] * (high < inf):
            a, b = Fraction(a), Fraction(b)
            slack = sign * (variance - (mean - a) * (b - mean))
            if slack < 0:
                return inf
            if slack == 0:
                face = {a: Fraction(1)} if a == b else {a: (b - mean) / (b - a), b: (mean - a) / (b - a)}
    masses = {Fraction(x): mass for x, mass in atoms(case.q).items()}
    if any(x not in masses for x in face):
        return inf
    return sum(real(share) * mp.log(real(share / masses[x])) for x, share in face.items()) if face else None


def climb(case: Case, degree: int, start: Polynomial, x: Real, ln_q: Real, exp: Real, cast: Real) -> Real:
    """Over points `x` of log-mass `ln_q`, in the arithmetic that `exp` and `cast` belong to."""
    mean, variance = (cast(real(moment)) for moment in moments(case))
    u, log = x - mean, (mp.log if x.dtype == object else np.log)
    is_quadratic = degree == 2 and min(part.df for part in case.p) > 2
    is_capped = any(part.family in ("student", "laplace") for part in case.q)
    ln_mass = log(exp(ln_q).sum())

    def probe(slope: Real, curvature: Real) -> tuple[Real, Callable[[], tuple[Real, Real]]]:
        tilted = ln_q + u * (slope + u * curvature)
        mass = exp(tilted - tilted.max())
        kept, total = mass > 0, mass.sum()

        def newton() -> tuple[Real, Real]:
            share, first = mass[kept] / total, (mass[kept] * u[kept]).sum() / total
            offset = u[kept] - first
            second = (share * offset**2).sum()
            lean = (share * offset**3).sum() / second
            residual = (share * (offset**2 - second - lean * offset) ** 2).sum()
            pull = variance + first**2 - second + lean * first
            is_free = is_quadratic and residual > 0 and not (is_capped and pull > 0 and curvature == 0)
            bend = pull / residual if is_free else 0
            bend = min(bend, -curvature) if is_capped else bend
            return -first / second - (lean + 2 * first) * bend, bend

        ln_partition = tilted.max() + log(total) - ln_mass
        if x.dtype != object and abs(ln_partition) < 1e-3:
            lift = u * (slope + u * curvature)
            ln_partition = np.log1p(np.where(lift < 1, exp(ln_q) * np.expm1(lift), exp(tilted) - exp(ln_q)).sum())
        return curvature * variance - ln_partition, newton

    origin, slope, curvature = map(cast, start)
    slope += 2 * curvature * (mean - origin)
    value, newton = probe(slope, curvature)
    for _ in range(12):
        step, gain = newton(), 0
        for shrink in (1, 4, 64, 1e4, 1e8, 1e16):
            trial = slope + step[0] / shrink, curvature + step[1] / shrink
            reached, onward = probe(*trial)
            if reached > value:
                (slope, curvature), gain, value, newton = trial, reached - value, reached, onward
                break
        if gain <= 1e-13 * abs(value):
            break
    return value if x.dtype == object or value > 1e-17 else 0
