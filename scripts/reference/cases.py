"""Random pairs, each kind aimed at one way of going wrong."""

from collections.abc import Callable
from math import inf, log10, sqrt
from random import Random

from .model import Law, Part

FAMILIES = ["normal", "normal", "laplace", "student", "uniform"]
Sides = tuple[Law, Law]


def decades(rng: Random, low: float, high: float) -> float:
    return float(f"{10 ** rng.uniform(low, high):.3g}")


def signed(rng: Random, low: float, high: float) -> float:
    return rng.choice([-1, 1]) * decades(rng, low, high)


def order(rng: Random) -> float:
    special = rng.choice([-100.0, -1.0, 0.0, 0.5, 1.0, 2.0, 100.0])
    ordinary = [round(rng.uniform(-reach, reach + 1), 3) for reach in (0, 2, 99)]
    return rng.choice([special, rng.choice([0, 1]) + signed(rng, -12, -1), *ordinary])


def listed(weights: list[float]) -> Law:
    return [Part(weight, "dirac", float(at)) for at, weight in enumerate(weights)]


def size(rng: Random) -> int:
    return rng.choice([64, 300, 1024]) if rng.random() < 0.04 else rng.randint(2, 9)


def lists(rng: Random, weight: Callable[[], float]) -> Sides:
    count, zeros = size(rng), rng.choice([0, 0, 0.3, 0.7])

    def side() -> Law:
        weights = [0.0 if rng.random() < zeros else weight() for _ in range(count)]
        weights[rng.randrange(count)] = decades(rng, -1, 0)
        return listed(weights)

    return side(), side()


def close_lists(rng: Random) -> Sides:
    """Counts that total a power of two, so that reading and normalising them rounds nothing."""
    count = size(rng)
    # Longer counts would pass the limit on characters.
    total = 2**52 if count < 900 else 2**45
    reach = int(10 ** rng.uniform(0, log10(total / count**2 / 32)))
    p = [rng.randrange(total // 16 // count, total // count) for _ in range(count - 1)]
    q = [weight + rng.randint(-reach, reach) for weight in p]
    return listed([*map(float, p), float(total - sum(p))]), listed([*map(float, q), float(total - sum(q))])


def part(rng: Random, family: str, spread: float) -> Part:
    """Centres and scales range over about `spread` decades each way."""
    near_a_limit = rng.choice([1, 2]) + signed(rng, -1.9, -0.5)
    df = rng.choice([1.0, 2.0, near_a_limit, decades(rng, -1, 1.5), decades(rng, 0.5, 1.5), decades(rng, 1, 6)])
    if 0 < min(abs(df - 1), abs(df - 2)) < 0.012:
        df = 3.0
    scale = 0.0 if family == "dirac" else decades(rng, -spread, spread / 2)
    centre = float(rng.randint(-2, 2)) if family == "dirac" or rng.random() < 0.2 else signed(rng, -1, spread)
    return Part(decades(rng, -spread - 1, 0), family, centre, scale, df if family == "student" else inf)


def mixtures(rng: Random, most: int, spread: float, extra: list[str]) -> Sides:
    families = rng.choice([FAMILIES, FAMILIES, [rng.choice(FAMILIES)]]) + extra

    def side() -> Law:
        others = [part(rng, rng.choice(families), spread) for _ in range(rng.randrange(most))]
        return [part(rng, rng.choice(families[: len(families) - len(extra)]), spread), *others]

    return side(), side()


def close_mixtures(rng: Random) -> Sides:
    p, _ = mixtures(rng, 3, 0.5, [])
    step = decades(rng, -3, -1)
    changed = rng.choice(["centre", "scale", "weight"])

    def nudged(old: Part) -> Part:
        return old._replace(**{changed: getattr(old, changed) + step * old.scale * old.weight * rng.uniform(-1, 1)})

    return p, [nudged(old) for old in p]


def large_df(rng: Random) -> Sides:
    """A Student that is nearly the normal beside it."""
    normal = part(rng, "normal", 1)
    sides = [normal], [normal._replace(family="student", df=decades(rng, 1, 6))]
    return sides if rng.random() < 0.5 else sides[::-1]


def normals(rng: Random) -> Sides:
    """Over the whole range of positions and scales, nearly equal, and next to where χ² diverges."""
    sd = rng.choice([1.0, decades(rng, -24, 24)])
    mean = rng.choice([0.0, sd * signed(rng, -1, 5)])
    edge = sqrt(2) * (1 + signed(rng, -6, -1))
    ratio = rng.choice([1.0, 1 + signed(rng, -14, -1), edge, decades(rng, -1, 1), decades(rng, -5, 5)])
    gap = rng.choice([0.0, signed(rng, -14, -1), signed(rng, -1, 1), signed(rng, 1, 5)])
    return [Part(1.0, "normal", mean + sd * gap, sd * ratio)], [Part(1.0, "normal", mean, sd)]


def distant_normals(rng: Random) -> Sides:
    p, q = (Part(1.0, "normal", signed(rng, -30, 30), decades(rng, -30, 30)) for _ in range(2))
    return [p], [q]


KINDS: dict[str, Callable[[Random], Sides]] = {
    "lists": lambda rng: lists(rng, lambda: decades(rng, -2, 0)),
    "tiny-masses": lambda rng: lists(rng, lambda: decades(rng, rng.choice([-1, -12, -30, -300]), 0)),
    "close-lists": close_lists,
    "families": lambda rng: mixtures(rng, 1, 0.7, []),
    "mixtures": lambda rng: mixtures(rng, rng.choice([2, 3, 4, 16]), 0.7, []),
    "with-atoms": lambda rng: mixtures(rng, 5, 0.7, ["dirac", "dirac"]),
    "narrow-and-far": lambda rng: mixtures(rng, 3, 4, []),
    "close-mixtures": close_mixtures,
    "large-df": large_df,
    "normals": normals,
    "distant-normals": distant_normals,
}
