//! The 1-Lipschitz function that attains W₁, as a curve.

use divergence::Pair;
use divergence::critic::{Curve, witness::mean_gap};
use divergence::transport::Transport;

pub struct Witness {
    /// Zero midway between the two centres.
    pub curve: Curve,
    /// E_P h − E_Q h, summed from the curve.
    pub gap: f64,
}

impl Witness {
    pub fn new(pair: &Pair, transport: &Transport) -> Self {
        let (low, high) = super::stage::window_of(pair.p(), pair.q());
        // The curve is level beyond its ends, so those lie far out in any heavy tail.
        let has_heavy_tails = !pair.p().tail().heavier(pair.q().tail()).has_moment(50.0);
        let margin = (high - low) * if has_heavy_tails { 1e7 } else { 10.0 };
        let mut corners = transport.witness((low - margin, high + margin));
        // Corners are thinned only past the limit on a curve's points, which needs a turn at nearly every symbol.
        while corners.len() > divergence::distribution::MOST_SYMBOLS {
            corners.remove(if corners.len().is_multiple_of(2) { 0 } else { corners.len() - 1 });
        }
        let raw = Curve::new(corners).expect("a witness has ordered corners");
        let middle = raw.at(pair.p().centre().midpoint(pair.q().centre()));
        let curve = Curve::new(raw.points().iter().map(|&(x, h)| (x, h - middle)).collect()).unwrap_or(raw);
        let gap = mean_gap(&pair.nodes(&curve.corners()), &|node| curve.at(node.site.x));
        Self { curve, gap }
    }
}
