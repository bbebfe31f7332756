//! Entropy, cross-entropy and log-likelihood.
//!
//! An atom counts by its mass and any other point by its density, so for a density these are the differential forms.

use crate::amount::Scaled;
use crate::distribution::pool;
use crate::pair::Reach;
use crate::statistics::Mean;
use crate::{Amount, Distribution, Generator, Node, Pair, Site};

/// −E_P of a log-density that never passes `ceiling`. Measuring down from there keeps every term non-negative.
fn expected_surprise(pair: &Pair, ceiling: f64, ln_density: fn(&Node) -> f64) -> f64 {
    let term = |node: &Node| match node.ln_p {
        f64::NEG_INFINITY => Scaled::ZERO,
        ln_p => Scaled::exp(ln_p).times(ceiling - ln_density(node)),
    };
    pair.ln_total(pair.mesh(Reach::Mass), &term).exp() - ceiling
}

/// −E_P log p.
pub fn entropy(pair: &Pair) -> f64 {
    expected_surprise(pair, pair.p().ln_ceiling(), |node| node.ln_p)
}

/// −E_P log q.
pub fn cross_entropy(pair: &Pair) -> Amount {
    match pair.why_infinite(Generator::Kl) {
        Some(cause) => Amount::Infinite(cause),
        None => Amount::Finite(expected_surprise(pair, pair.q().ln_ceiling(), |node| node.ln_q)),
    }
}

/// One place's share of the entropy, −p log p, and of the cross-entropy, −p log q.
pub fn contributions(node: &Node) -> (f64, f64) {
    let surprise = |ln: f64| if ln == f64::NEG_INFINITY { f64::INFINITY } else { -node.p() * ln };
    if node.ln_p == f64::NEG_INFINITY { (0.0, 0.0) } else { (surprise(node.ln_p), surprise(node.ln_q)) }
}

/// −log q at each sample. Its mean is the empirical cross-entropy, which maximum likelihood minimises.
pub fn surprise(model: &Distribution, samples: &[Site]) -> Mean {
    samples.iter().map(|&site| -model.ln_at(site)).collect()
}

/// The share of the samples at each value that occurs.
pub fn frequencies(samples: &[Site]) -> Vec<(f64, f64)> {
    pool(samples.iter().map(|site| (site.x, 1.0 / samples.len() as f64)).collect())
}
