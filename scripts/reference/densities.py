"""Mixtures by brute force: Gauss–Legendre panels in x, bisected adaptively, in 80-bit floats out to 1e2000.

Nothing here knows a rule for tails. An integral is infinite if its integrand falls no faster than 1/x at the far end.
"""

from collections.abc import Callable
from functools import cache
from math import inf

import mpmath as mp
import numpy as np
from scipy import special

from . import critics
from .critics import Polynomial, real
from .exact import from_overlap
from .model import Case, Law, Part, Real, Values, atoms, shares

Long = np.longdouble
LnTerm = Callable[[Real], Real]
FAR = Long("1e2000")
ABSCISSAE, WEIGHTS = (row.astype(Long) for row in special.roots_legendre(12))


def long(value: Real) -> Real:
    return Long(mp.nstr(mp.mpf(value), 22))


def log_sum(terms: Real) -> Real:
    top = np.max(terms, axis=0, initial=-inf)
    top = np.where(np.isfinite(top), top, 0)
    return top + np.log(np.exp(terms - top).sum(axis=0))


@cache
def ln_student_peak(df: float) -> Real:
    return long(-mp.log(mp.sqrt(df) * mp.beta(0.5, mp.mpf(df) / 2)))


def ln_pdf(part: Part, x: Real) -> Real:
    if part.family == "uniform":
        low, high = map(Long, part.edges())
        return np.where((low < x) & (x < high), -np.log(high - low), -inf)
    z, ln_scale = (x - part.centre) / part.scale, np.log(Long(part.scale))
    if part.family == "normal":
        return -z * z / 2 - np.log(2 * np.arccos(Long(-1))) / 2 - ln_scale
    if part.family == "laplace":
        return -abs(z) - np.log(Long(2)) - ln_scale
    return ln_student_peak(part.df) - (Long(part.df) + 1) / 2 * np.log1p(z * z / part.df) - ln_scale


def ln_density(law: Law) -> LnTerm:
    bumps = [(np.log(long(real(share))), part) for share, part in shares(law) if part.family != "dirac"]
    return lambda x: log_sum(np.array([ln_share + ln_pdf(part, x) for ln_share, part in bumps]))


def beyond(part: Part, x: Real, side: Real) -> Real:
    """The mass right of x where `side` is 1, and left of it where `side` is −1."""
    if part.family == "dirac":
        return side * (part.centre - x) > 0
    z = side * (x - part.centre) / part.scale
    if part.family == "normal":
        return special.ndtr(-z.astype(float))
    if part.family == "uniform":
        return np.clip((1 - z) / 2, 0, 1)
    if part.family == "laplace":
        return np.where(z > 0, np.exp(-z) / 2, 1 - np.exp(z) / 2)
    asymptote = np.exp(ln_pdf(part, x)) * part.scale * z / part.df
    return np.where(z > 1e12, asymptote, special.stdtr(part.df, -z.astype(float)))


class Line:
    def __init__(self, parts: Law) -> None:
        steps = np.concatenate([np.arange(0, 8, 0.5), 8 * 1.5 ** np.arange(50)]).astype(Long)
        near = [
            part.centre + sign * part.scale * steps for part in parts if part.family != "uniform" for sign in (-1, 1)
        ]
        edges = [edge for part in parts for edge in part.edges() if abs(edge) < inf]
        far = Long(10) ** np.concatenate([np.arange(7, 40, 0.5), np.arange(40, 2001, 8)])
        self.cuts = np.unique(np.concatenate([*near, np.array(edges, Long), far, -far]))

    @staticmethod
    def rule(low: Real, high: Real) -> tuple[Real, Real]:
        """Points and log-weights, a column for each panel. Far panels are uniform in log |x|."""
        is_far = (low * high > 1e14) & (high - low > 0.5 * np.minimum(abs(low), abs(high)))
        a, b = (np.where(is_far, np.log(abs(end)), end) for end in (low, high))
        t = (a + b) / 2 + np.outer(ABSCISSAE, b - a) / 2
        ln_weight = np.log(np.outer(WEIGHTS, abs(b - a)) / 2) + np.where(is_far, t, 0)
        return np.where(is_far, np.sign(low) * np.exp(np.where(is_far, t, 0)), t), ln_weight

    def cut_at_roots(self, signed: LnTerm) -> None:
        x = np.sort(self.rule(self.cuts[:-1], self.cuts[1:])[0].ravel())
        x = x[abs(x) < 1e40]
        is_up = signed(x) > 0
        at = np.flatnonzero(is_up[1:] != is_up[:-1])[:300]
        low, high = x[at], x[at + 1]
        for _ in range(40):
            middle = (low + high) / 2
            stays = (signed(middle) > 0) == is_up[at]
            low, high = np.where(stays, middle, low), np.where(stays, high, middle)
        self.cuts = np.unique(np.concatenate([self.cuts, low]))

    def integrate(self, ln_term: LnTerm) -> Real:
        """The integral's logarithm. Leaves the points that it settled on in `self.points`."""
        far, nearer = (ln_term(np.array([-x, x])) + np.log(x) for x in (FAR, FAR / 1e100))
        if (far > nearer - 1e-6).any():
            return Long(inf)

        def panels(low: Real, high: Real) -> Real:
            x, ln_weight = self.rule(low, high)
            return log_sum(ln_term(x) + ln_weight)

        low, high = self.cuts[:-1], self.cuts[1:]
        whole, done, settled = panels(low, high), Long(-inf), []
        for depth in range(70):
            middle = np.where(low * high > 1e14, np.sign(low) * np.sqrt(low * high), (low + high) / 2)
            left, right = panels(low, middle), panels(middle, high)
            halves = np.logaddexp(left, right)
            total = np.logaddexp(done, log_sum(halves))
            is_open = abs(np.exp(whole - total) - np.exp(halves - total)) > 1e-12 + 1e-17 * abs(total)
            # A narrow peak can hide at the end of a panel next to the best one.
            is_open |= (abs(left - right) > 30) & (halves >= np.sort(halves)[-4:][0]) & (halves > total - 1e9)
            is_open &= depth < 69 and len(low) < 20_000
            done = np.logaddexp(done, log_sum(halves[~is_open]))
            settled += [(low[~is_open], middle[~is_open]), (middle[~is_open], high[~is_open])]
            low, high, whole = (
                np.concatenate([a[is_open], b[is_open]]) for a, b in ((low, middle), (middle, high), (left, right))
            )
            if not len(low):
                break
        self.points = self.rule(*map(np.concatenate, zip(*settled, strict=True)))
        return done


def ln_gap(a: Real, b: Real) -> Real:
    """log |e^a − e^b|."""
    return np.where(a == b, -inf, np.maximum(a, b) + np.log(-np.expm1(-abs(a - b))))


def ln_power(alpha: float, a: Real, b: Real) -> Real:
    """The log of q f(p/q), where a = log p and b = log q."""
    if alpha > 0.5:
        return ln_power(1 - alpha, b, a)
    order, delta = Long(alpha), a - b
    curved = ln_gap(order * delta, 0) - np.log(abs(order)) if alpha else np.log(abs(delta))
    straight = ln_gap(delta, 0)
    term = np.where(delta > 1e3, a, b + ln_gap(curved, straight)) - np.log1p(-order)
    return np.where(a == b, -inf, np.where((a == -inf) & (alpha <= 0), inf, term))


def ln_js(a: Real, b: Real) -> Real:
    middle = np.logaddexp(a, b) - np.log(Long(2))
    return np.logaddexp(ln_power(1, a, middle), ln_power(1, b, middle)) - np.log(Long(2))


def mixtures(case: Case, starts: list[Polynomial]) -> Values:
    line, ln_p, ln_q = Line(case.p + case.q), ln_density(case.p), ln_density(case.q)
    sides = atoms(case.p), atoms(case.q)
    sites = sorted(sides[0] | sides[1])
    at_p, at_q = (np.log(np.array([long(real(side[x])) if x in side else 0 for x in sites], Long)) for side in sides)

    def ln_total(term: Callable[[Real, Real], Real]) -> Real:
        return np.logaddexp(line.integrate(lambda x: term(ln_p(x), ln_q(x))), log_sum(term(at_p, at_q)))

    def power(alpha: float) -> Real:
        return np.exp(ln_total(lambda a, b: ln_power(alpha, a, b)))

    def cdf_gap(x: Real) -> Real:
        side = np.where(x > case.p[0].centre, 1, -1)
        return sum(sign * long(real(w)) * beyond(c, x, side) for sign, law in signs for w, c in shares(law)) * side

    signs = (1, case.p), (-1, case.q)
    values = {"kl": power(1), "reverse_kl": power(0), "hellinger2": power(0.5) / 4, "chi2": 2 * power(2)}
    values |= {"js": np.exp(ln_total(ln_js)), "power": power(case.alpha)}
    # No log-density within the sweep reaches 40.
    values["entropy"] = np.exp(ln_total(lambda a, _: np.where(a > -inf, a + np.log(40 - a), a))) - 40
    values["cross_entropy"] = values["entropy"] + values["kl"]

    alpha = Long(case.alpha)
    excess = alpha * (alpha - 1) * values["power"]
    if alpha == 0:
        ln_overlap = np.log1p(-np.exp(ln_total(lambda a, b: np.where(a == -inf, b, -inf))))
    if alpha == 0 and not ln_overlap > -1:
        ln_overlap = ln_total(lambda a, b: np.where(a > -inf, b, a))
    elif alpha != 0 and not abs(excess) < 0.5:
        ln_overlap = ln_total(lambda a, b: np.where(a == b, a, alpha * a + (1 - alpha) * b))
    elif alpha != 0:
        ln_overlap = np.log1p(excess)
    values["renyi"] = from_overlap(case.alpha, mp.mpf(float(ln_overlap)), values["kl"], 0)["renyi"]

    for degree, name in enumerate(["linear", "quadratic"], 1):
        values[name] = critics.outside_interior(case, degree)
        if values[name] is None:
            values[name] = best_critic(case, degree, starts[degree - 1])

    line.cut_at_roots(lambda x: ln_p(x) - ln_q(x))
    values["tv"] = np.exp(ln_total(ln_gap)) / 2
    line.cut_at_roots(cdf_gap)
    # Matched tails without a mean cancel past any precision; the native tests have their closed forms.
    heavy = [{part.df for part in law if part.df < 1.7} for law in (case.p, case.q)]
    if not heavy[0] & heavy[1]:
        values["w1"] = np.exp(line.integrate(lambda x: np.log(abs(cdf_gap(x)))))
    return values


def best_critic(case: Case, degree: int, start: Polynomial) -> Real:
    (origin, slope, curvature), ln_q, masses = start, ln_density(case.q), atoms(case.q)
    # Reweighting can carry a normal far from every cut, and press a uniform against its edge.
    normals = [(part, 1 - 2 * curvature * part.scale**2) for part in case.q if part.family == "normal"]
    moved = [
        part._replace(centre=origin + (part.centre - origin + slope * part.scale**2) / squeeze)
        for part, squeeze in normals
        if squeeze > 0
    ]
    edges = [edge for part in case.q if part.family == "uniform" for edge in part.edges()]
    moved += [Part(1, "laplace", edge, 1 / (1 + abs(slope + 2 * curvature * (edge - origin)))) for edge in edges]
    line = Line(case.p + case.q + moved)
    if line.integrate(lambda x: ln_q(x) + (x - origin) * (slope + (x - origin) * curvature)) == inf:
        return -inf
    x, ln_weight = (array.ravel() for array in line.points)
    ln_mass = np.concatenate([ln_q(x) + ln_weight, np.log([long(real(mass)) for mass in masses.values()])])
    x = np.concatenate([x, list(masses)])
    return critics.climb(case, degree, start, x[ln_mass > -inf], ln_mass[ln_mass > -inf], np.exp, long)
