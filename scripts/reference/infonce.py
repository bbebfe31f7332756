"""The InfoNCE bound by direct quadrature over the non-central χ law of the score, with no transform."""

import numpy as np
from scipy import special, stats

from .model import Real


def rule(count: int, low: float, high: float) -> tuple[Real, Real]:
    points, weights = special.roots_legendre(count)
    return low + (high - low) * (points + 1) / 2, weights * (high - low) / 2


def bound(rho: float, candidates: int, dim: int) -> float:
    variance, rho = (1 - rho) * (1 + rho), abs(rho)
    if variance == 0 or rho == 0 or candidates == 1:
        return float(np.log(candidates)) if rho else 0.0
    levels, step = np.linspace(-26, 44, 201, retstep=True)
    loss = 0.0
    for radius, weight in zip(*rule(64, max(0, dim**0.5 - 7), dim**0.5 + 7), strict=True):
        shift = variance**0.5 * radius / rho
        middle = (shift**2 + dim) ** 0.5
        miss, mass = rule(300, max(0, middle - 8), middle + 8)
        mass *= miss * stats.ncx2.pdf(miss**2, dim, shift**2)
        mass /= mass.sum()
        score = (radius**2 - dim * np.log(variance) - (rho * miss) ** 2) / 2
        exposure = np.exp(np.minimum(score[:, None] - levels, 600))
        positive_below = mass @ np.exp(-exposure)
        # A negative's score has the positive's law times e^−s.
        negative_above = np.minimum((mass * np.exp(-score)) @ -np.expm1(-exposure), 1)
        beaten = -np.expm1((candidates - 1) * np.log1p(-negative_above))
        loss += weight * stats.chi.pdf(radius, dim) * step * (positive_below @ beaten)
    return float(np.log(candidates) - loss)
