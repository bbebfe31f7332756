//! The best critic of a class, found by [`maximise`] from a cold start.

use super::hull::{Position, Wall, locate};
use super::variational::{Bounds, fitted_critic};
use crate::amount::Scaled;
use crate::distribution::TailFamily;
use crate::pair::{READOUT_TOLERANCE, Reach};
use crate::solve::{Slope, maximise};
use crate::{Amount, Generator, Node, Pair};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Linear,
    Quadratic,
    Unrestricted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supremum {
    Attained,
    /// Finite, and approached only as the critic falls without limit somewhere.
    Unattained,
    Infinite,
}

/// constant + slope · u + curvature · u², where u = x − origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Polynomial {
    pub origin: f64,
    pub constant: f64,
    pub slope: f64,
    pub curvature: f64,
}

impl Polynomial {
    pub fn at(self, x: f64) -> f64 {
        let u = x - self.origin;
        self.constant + u * (self.slope + u * self.curvature)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The supremum of DV over the class, which is also that of NWJ.
    pub value: f64,
    pub supremum: Supremum,
    /// At the offset that is best for NWJ. Without a best member, this is one far along a sequence that approaches
    /// the supremum. `None` for the unrestricted class, whose critic is [`fitted_critic`] at each place.
    pub polynomial: Option<Polynomial>,
}

impl Fit {
    pub fn new(pair: &Pair, class: Class) -> Self {
        let (p, q) = (pair.p(), pair.q());
        let rewards_spread = q.tail().family <= TailFamily::Gaussian;
        let constant = Polynomial { constant: 1.0, ..Polynomial::default() };
        match class {
            Class::Unrestricted => unrestricted(pair),
            // E_P x² is infinite, so any upward curvature that Q can bear earns an infinite value.
            Class::Quadratic if !p.tail().has_moment(2.0) && rewards_spread => {
                let curvature = 0.5 * q.tail().rate.min(1.0);
                Self::of(f64::INFINITY, Supremum::Infinite, Polynomial { curvature, origin: q.centre(), ..constant })
            }
            Class::Quadratic if !p.tail().has_moment(2.0) => Self::new(pair, Class::Linear),
            // Without a mean under P, or with Q's power tails, only a constant has a value above −∞.
            Class::Linear if !p.tail().has_moment(1.0) || q.tail().family == TailFamily::Power => {
                Self::of(0.0, Supremum::Attained, constant)
            }
            _ => match locate(p, q, class == Class::Quadratic) {
                Position::Inside => interior(pair, class),
                Position::On(wall) => on_face(pair, wall),
                Position::Beyond(wall) => Self::of(f64::INFINITY, Supremum::Infinite, steepened(pair, wall, constant)),
            },
        }
    }

    fn of(value: f64, supremum: Supremum, polynomial: Polynomial) -> Self {
        Self { value, supremum, polynomial: Some(polynomial) }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at_best_offset(self.value)
    }

    pub fn critic(&self, node: &Node) -> f64 {
        self.polynomial.map_or_else(|| fitted_critic(node), |polynomial| polynomial.at(node.site.x))
    }
}

/// The objective is a sum over places, so each place is its own problem in one variable.
fn unrestricted(pair: &Pair) -> Fit {
    let fit = |value, supremum| Fit { value, supremum, polynomial: None };
    if pair.why_infinite(Generator::Kl).is_some() {
        return fit(f64::INFINITY, Supremum::Infinite);
    }
    // NWJ's integrand p·t − q·e^(t−1) at the fitted t, plus q − p, which integrates to zero and makes it non-negative.
    let term = |node: &Node| {
        let ln_unit = node.ln_p.max(node.ln_q);
        if node.ln_p < ln_unit - 750.0 || ln_unit == f64::NEG_INFINITY {
            return Scaled::exp(node.ln_q);
        }
        let excess = fitted_critic(node) - 1.0;
        let (p, q) = ((node.ln_p - ln_unit).exp(), (node.ln_q - ln_unit).exp());
        // Far out in a tail, rounding in a huge t must not be exponentiated.
        let raised = (node.ln_q + excess - ln_unit).min(1.0).exp();
        Scaled::exp(ln_unit).times((p * excess - if excess < 1.0 { q * excess.exp_m1() } else { raised - q }).abs())
    };
    let value = Amount::from_ln(pair.ln_total(pair.mesh(Reach::Mass), &term)).value();
    let q_is_alone = pair.atoms().iter().chain(pair.mesh(Reach::Mass).nodes()).any(|node| node.ln_ratio.is_infinite());
    fit(value, if q_is_alone { Supremum::Unattained } else { Supremum::Attained })
}

/// `base` minus so large a multiple of the wall that Q's mass off the face counts for nothing.
fn steepened(pair: &Pair, wall: Wall, base: Polynomial) -> Polynomial {
    let (low, high) = pair.q().bulk();
    let off_face = pair.q().atoms().iter().map(|atom| wall.height(atom.0));
    let a_little_way_off = wall.height(wall.a + 0.1 * (high - low).max(1.0)).abs();
    let nearest = off_face.chain([a_little_way_off]).filter(|&height| height > 0.0).fold(f64::INFINITY, f64::min);
    let steepness = wall.sign * (36.0 + base.constant.abs() + base.slope.abs() * (high - low)) / nearest;
    let (slope, curvature) = wall.b.map_or((steepness, 0.0), |b| (steepness * (wall.a - b), steepness));
    Polynomial { origin: wall.a, constant: base.at(wall.a), slope: base.slope - slope, curvature: -curvature }
}

/// The critic falls to −∞ off the face. On it, P's moments fix the weights of at most two points, and the critic is
/// free to take its best value at each.
fn on_face(pair: &Pair, wall: Wall) -> Fit {
    let (a, b) = (wall.a, wall.b.unwrap_or(wall.a));
    let pull = |x: f64| pair.p().parts().iter().map(|part| part.weight * (part.shape.centre() - x)).sum::<f64>();
    let shares = if a == b { [1.0, 0.0] } else { [pull(b) / (a - b), pull(a) / (b - a)] };
    let points = [(a, shares[0]), (b, shares[1])].into_iter().filter(|point| point.1 > 1e-14);
    let face: Vec<Node> = points.map(|(x, share)| Node::from_masses(x, share, pair.q().mass_at(x))).collect();
    let (first, last) = (&face[0], &face[face.len() - 1]);
    if face.iter().any(|node| node.ln_ratio.is_infinite()) {
        let constant = Polynomial { constant: 1.0, ..Polynomial::default() };
        return Fit::of(f64::INFINITY, Supremum::Infinite, steepened(pair, wall, constant));
    }
    let (origin, constant) = (first.site.x, fitted_critic(first));
    let slope = if face.len() == 1 { 0.0 } else { (fitted_critic(last) - constant) / (last.site.x - origin) };
    let line = Polynomial { origin, constant, slope, curvature: 0.0 };
    let value = Bounds::of(&face, &fitted_critic).dv();
    if !pair.q().has_density() && pair.q().atoms().len() == face.len() {
        return Fit::of(value, Supremum::Attained, line);
    }
    let wall = if face.len() == 1 && a != b { Wall { a: origin, b: Some(origin), sign: 1.0 } } else { wall };
    Fit::of(value, Supremum::Unattained, steepened(pair, wall, line))
}

/// Q reweighted by exp(slope · u + curvature · u²): its log-partition, and the moments that Newton's method needs.
#[derive(Clone, Copy, Default)]
struct Tilted {
    ln_partition: f64,
    mean: f64,
    /// The second, third and fourth moments about the mean.
    central: [f64; 3],
}

impl Tilted {
    /// `points` are u and log-mass; `masses` is room to work in.
    fn new(points: &[(f64, f64)], slope: f64, curvature: f64, masses: &mut Vec<f64>) -> Self {
        masses.clear();
        masses.extend(points.iter().map(|&(u, ln_mass)| ln_mass + u * (slope + u * curvature)));
        let ln_largest = masses.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        masses
            .iter_mut()
            .for_each(|mass| *mass = if *mass < ln_largest - 200.0 { 0.0 } else { (*mass - ln_largest).exp() });
        let total: f64 = masses.iter().sum();
        let mean = points.iter().zip(&*masses).map(|(point, mass)| point.0 * mass).sum::<f64>() / total;
        let mut central = [0.0; 3];
        for (point, mass) in points.iter().zip(&*masses) {
            let (offset, second) = (point.0 - mean, mass * (point.0 - mean).powi(2));
            central = [central[0] + second, central[1] + second * offset, central[2] + second * offset * offset];
        }
        Self { ln_partition: ln_largest + total.ln(), mean, central: central.map(|moment| moment / total) }
    }
}

/// Maximises DV = curvature · E_P u² − log E_Q e^(slope · u + curvature · u²), with u centred on P's mean.
/// The slope is solved for inside each step of the curvature, so that every search is in one variable.
fn interior(pair: &Pair, class: Class) -> Fit {
    const FARTHEST: f64 = 1e12;
    let origin = pair.p().centre();
    let ((p_low, p_high), (q_low, q_high)) = (pair.p().bulk(), pair.q().bulk());
    let unit = 0.25 * (p_high.max(q_high) - p_low.min(q_low));
    let spread = pair.p().product_moment(origin, origin) / (unit * unit);
    let tail = pair.q().tail();
    let most_curvature = match tail.family {
        TailFamily::Bounded => f64::INFINITY,
        TailFamily::Gaussian => tail.rate * unit * unit,
        _ => 0.0,
    };
    let mut mesh = pair.mesh(Reach::Horizon).clone();
    let (mut slope, mut curvature, mut tilted, mut masses) = (0.0_f64, 0.0, Tilted::default(), Vec::new());
    // The reweighted Q may sit where the mesh is coarse, so refine for it and solve again until it is resolved.
    for _ in 0..12 {
        let point = |node: &Node| ((node.site.x - origin) / unit, node.weight.ln() + node.ln_q);
        let points = pair.atoms().iter().chain(mesh.nodes()).map(point);
        let points: Vec<_> = points.filter(|&(u, ln_mass)| u.abs() < FARTHEST && ln_mass.is_finite()).collect();
        let mut best_slope_at = |curvature: f64| {
            let is_fenced = tail.family == TailFamily::Exponential && curvature == 0.0;
            let most = if is_fenced { tail.rate * unit } else { f64::INFINITY };
            let mut probe = |slope: f64| {
                tilted = Tilted::new(&points, slope, curvature, &mut masses);
                Slope { slope: -tilted.mean, curvature: tilted.central[0] }
            };
            slope = maximise(&mut probe, if slope.abs() < most { slope } else { 0.0 }, (-most, most));
            tilted
        };
        if class == Class::Quadratic {
            let mut probe = |curvature: f64| {
                let [second, third, fourth] = best_slope_at(curvature).central;
                Slope { slope: spread - second, curvature: fourth - second * second - third * third / second }
            };
            let start = if curvature < most_curvature { curvature } else { -1.0 };
            curvature = maximise(&mut probe, start, (f64::NEG_INFINITY, most_curvature));
        } else {
            best_slope_at(0.0);
        }
        let reweighted = |node: &Node| match (node.site.x - origin) / unit {
            u if u.abs() < FARTHEST => Scaled::exp(node.ln_q + u * (slope + u * curvature)),
            _ => Scaled::ZERO,
        };
        let before = mesh.nodes().count();
        mesh.refine(&reweighted, READOUT_TOLERANCE);
        if mesh.nodes().count() == before {
            break;
        }
    }
    let gain = if class == Class::Quadratic { curvature * spread } else { 0.0 };
    let constant = 1.0 - tilted.ln_partition;
    let polynomial = Polynomial { origin, constant, slope: slope / unit, curvature: curvature / (unit * unit) };
    Fit::of(gain - tilted.ln_partition, Supremum::Attained, polynomial)
}
