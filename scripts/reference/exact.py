"""Finite sums and closed forms, straight from their definitions in mpmath."""

from itertools import accumulate

import mpmath as mp
import numpy as np

from . import critics
from .critics import Polynomial, real
from .model import Case, Real, Values, atoms


def from_overlap(alpha: Real, ln_overlap: Real, kl: Real, reverse_kl: Real) -> Values:
    """Power and Rényi divergences from log ∫ p^α q^(1−α)."""
    if alpha == 1:
        return {"power": kl, "renyi": kl}
    if alpha == 0:
        return {"power": reverse_kl, "renyi": -ln_overlap}
    return {"power": mp.expm1(min(ln_overlap, 1e4)) / (alpha * (alpha - 1)), "renyi": ln_overlap / (alpha - 1)}


def finite(case: Case, starts: list[Polynomial]) -> Values:
    smallest = min(share for law in (case.p, case.q) for share in atoms(law).values())
    with mp.workdps(min(70 - 2 * int(mp.log10(real(smallest))), 400)):
        sides = atoms(case.p), atoms(case.q)
        p, q = ([real(side[x]) if x in side else mp.mpf(0) for x in range(len(case.p))] for side in sides)
        alpha, both = mp.mpf(case.alpha), list(zip(p, q, strict=True))
        middle = [(a + b) / 2 for a, b in both]

        def cross(p: list[Real], q: list[Real]) -> Real:
            return -mp.fsum(a * mp.log(b) for a, b in zip(p, q, strict=True) if a)

        def kl(p: list[Real], q: list[Real]) -> Real:
            return cross(p, q) - cross(p, p)

        is_infinite = any((alpha > 1 and a and not b) or (alpha < 0 and b and not a) for a, b in both)
        overlap = mp.inf if is_infinite else mp.fsum(a**alpha * b ** (1 - alpha) for a, b in both if a and b)
        overlap = 1 if p == q or (alpha == 0 and all(a for a, b in both if b)) else overlap
        values = {
            "kl": kl(p, q),
            "reverse_kl": kl(q, p),
            "tv": mp.fsum(abs(a - b) for a, b in both) / 2,
            "hellinger2": mp.fsum((mp.sqrt(a) - mp.sqrt(b)) ** 2 for a, b in both) / 2,
            "chi2": mp.fsum((a - b) ** 2 / b if b else mp.inf for a, b in both if a or b),
            "js": (kl(p, middle) + kl(q, middle)) / 2,
            "w1": mp.fsum(map(abs, accumulate(a - b for a, b in both))),
            "entropy": cross(p, p),
            "cross_entropy": cross(p, q),
        }
        values |= from_overlap(alpha, mp.log(overlap), values["kl"], values["reverse_kl"])
        x = np.array([mp.mpf(at) for at in sides[1]])
        ln_q = np.array([mp.log(real(mass)) for mass in sides[1].values()])
        for degree, name in enumerate(["linear", "quadratic"], 1):
            values[name] = critics.outside_interior(case, degree)
            if values[name] is None:
                values[name] = critics.climb(case, degree, starts[degree - 1], x, ln_q, np.vectorize(mp.exp), mp.mpf)
        return {name: mp.chop(value, mp.eps * 1e10) for name, value in values.items()}


def normals(case: Case) -> Values:
    """Everything but JS, which has no closed form."""
    with mp.workdps(300):
        (p,), (q,) = case.p, case.q
        gap, s, t, alpha = mp.mpf(p.centre) - q.centre, mp.mpf(p.scale), mp.mpf(q.scale), mp.mpf(case.alpha)

        def kl(s: Real, t: Real) -> Real:
            return mp.log(t / s) + (s**2 + gap**2) / (2 * t**2) - 0.5

        def ln_overlap(alpha: Real) -> Real:
            blend = alpha * t**2 + (1 - alpha) * s**2
            if blend <= 0:
                return mp.inf
            return mp.log((s / t) ** (1 - alpha) * mp.sqrt(t**2 / blend)) + alpha * (alpha - 1) * gap**2 / (2 * blend)

        def cdf(z: Real) -> Real:
            return mp.ncdf(max(-100, min(z, 100)))

        if s == t:
            crossings, w1 = [gap / 2], abs(gap)
        else:
            root = s * t * mp.sqrt(gap**2 + 2 * (t**2 - s**2) * mp.log(t / s))
            crossings, z = [(gap * t**2 + sign * root) / (t**2 - s**2) for sign in (-1, 1)], gap / abs(s - t)
            w1 = 2 * abs(s - t) * mp.npdf(min(abs(z), 100)) + gap * (2 * cdf(z) - 1)
        entropy = mp.log(2 * mp.pi * mp.e * s**2) / 2
        return from_overlap(alpha, ln_overlap(alpha) if alpha else 0, kl(s, t), kl(t, s)) | {
            "kl": kl(s, t),
            "reverse_kl": kl(t, s),
            "tv": mp.fsum(abs(cdf((x - gap) / s) - cdf(x / t)) for x in crossings),
            "hellinger2": -mp.expm1(max(ln_overlap(mp.mpf(0.5)), -1e4)),
            "chi2": mp.expm1(min(ln_overlap(2), 1e4)),
            "w1": w1,
            "entropy": entropy,
            "cross_entropy": entropy + kl(s, t),
            "linear": gap**2 / (2 * t**2),
            "quadratic": kl(s, t),
        }
