//! The games. D's network outputs a score v, and climbs E_P real(v) − E_Q fake(v).
//!
//! In every game but Wasserstein's and TV's the best score is log p/q, so sigmoid(v) can be compared with D*.

use crate::block::{Lanes, exp, sigmoid};
use divergence::Generator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    /// G lowers E_Q log(1 − D).
    Minimax,
    /// The same D, but G lowers −E_Q log D.
    NonSaturating,
    /// The score is the critic, with a penalty where its slope passes 1.
    Wasserstein,
    /// f-GAN (Nowozin et al., 2016), with the critic T = f′(e^v), or ½ tanh(v/2) for TV.
    F(Generator),
}

impl Loss {
    /// The derivatives of real(v) and of fake(v).
    #[inline]
    pub(super) fn slopes(self, score: Lanes) -> (Lanes, Lanes) {
        let logistic = |scale: f32| (sigmoid(-score) * scale, sigmoid(score) * scale);
        match self {
            Self::Minimax | Self::NonSaturating => logistic(1.0),
            Self::Wasserstein => (Lanes::ONE, Lanes::ONE),
            Self::F(generator) => match generator.as_power().map(|(alpha, scale)| (alpha as f32, scale as f32)) {
                Some((alpha, scale)) => (exp(score * (alpha - 1.0)) * scale, exp(score * alpha) * scale),
                None if generator == Generator::Js => logistic(0.5),
                None => [sigmoid(-score) * sigmoid(score); 2].into(),
            },
        }
    }

    /// How fast G's loss falls as the score of one of its samples rises.
    #[inline]
    pub(super) fn pull(self, score: Lanes) -> Lanes {
        let (real, fake) = self.slopes(score);
        if self == Self::NonSaturating { real } else { fake }
    }

    /// Whether the best score is log p/q.
    pub fn learns_ratio(self) -> bool {
        !matches!(self, Self::Wasserstein | Self::F(Generator::Tv))
    }
}
