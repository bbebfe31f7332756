//! What P and Q look like at one place.

use crate::Distribution;

/// A place on the line. A point mass and the density around it are different sites with the same x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub x: f64,
    pub is_atom: bool,
}

/// An atom, or a point of a quadrature rule. Sums over nodes serve for sums and integrals alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub site: Site,
    /// The length that a quadrature point stands for; 1 for an atom.
    pub weight: f64,
    pub ln_p: f64,
    pub ln_q: f64,
    /// log p/q, and zero where both vanish.
    pub ln_ratio: f64,
}

impl Node {
    pub fn from_masses(x: f64, p: f64, q: f64) -> Self {
        let (ln_p, ln_q) = (p.ln(), q.ln());
        // The difference of two close masses is exact, and the difference of their logarithms is not.
        let ln_ratio = match p - q {
            0.0 => 0.0,
            surplus if surplus.abs() < 0.5 * q => (surplus / q).ln_1p(),
            _ => ln_p - ln_q,
        };
        Self { site: Site { x, is_atom: true }, weight: 1.0, ln_p, ln_q, ln_ratio }
    }

    pub(super) fn from_densities(p: &Distribution, q: &Distribution, anchor: f64, offset: f64, weight: f64) -> Self {
        let (ln_p, ln_q) = (p.ln_density(anchor, offset), q.ln_density(anchor, offset));
        let ln_ratio = if ln_p == ln_q { 0.0 } else { ln_p - ln_q };
        Self { site: Site { x: anchor + offset, is_atom: false }, weight, ln_p, ln_q, ln_ratio }
    }

    /// P's mass at this node, or its density if the weight is 1.
    pub fn p(&self) -> f64 {
        self.weight * self.ln_p.exp()
    }

    pub fn q(&self) -> f64 {
        self.weight * self.ln_q.exp()
    }

    /// p − q, without cancellation.
    pub fn surplus(&self) -> f64 {
        if self.ln_ratio > 0.0 { -self.p() * (-self.ln_ratio).exp_m1() } else { self.q() * self.ln_ratio.exp_m1() }
    }
}
