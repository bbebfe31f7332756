//! The Dirac-GAN (Mescheder et al., 2018): data at 0, a generator at θ, and a discriminator of slope ψ.

use divergence::critic::discriminator::sigmoid;
pub use num_complex::Complex64;

/// θ and ψ.
pub type State = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Minimax,
    NonSaturating,
    /// The critic is kept 1-Lipschitz by clipping ψ.
    Wasserstein,
}

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub loss: Loss,
    /// Whether ψ moves after θ and sees its new value.
    pub alternates: bool,
    /// The weight of the R1 penalty.
    pub gamma: f64,
    pub rate: f64,
}

pub fn radius((theta, psi): State) -> f64 {
    theta.hypot(psi)
}

/// The eigenvalues of a real 2 × 2 matrix.
fn eigenvalues(trace: f64, determinant: f64) -> [Complex64; 2] {
    let discriminant = 0.25 * trace * trace - determinant;
    let root = discriminant.abs().sqrt();
    let offset = if discriminant < 0.0 { Complex64::new(0.0, root) } else { Complex64::new(root, 0.0) };
    [0.5 * trace + offset, 0.5 * trace - offset]
}

impl Game {
    pub fn velocity(&self, (theta, psi): State) -> State {
        let (g_pull, d_pull) = match self.loss {
            Loss::Minimax => [sigmoid(-theta * psi); 2].into(),
            Loss::NonSaturating => (sigmoid(theta * psi), sigmoid(-theta * psi)),
            Loss::Wasserstein => (1.0, 1.0),
        };
        (-psi * g_pull, theta * d_pull - self.gamma * psi)
    }

    pub fn step(&self, (theta, psi): State) -> State {
        let velocity = self.velocity((theta, psi));
        let moved = theta + self.rate * velocity.0;
        let psi = psi + self.rate * if self.alternates { self.velocity((moved, psi)).1 } else { velocity.1 };
        (moved, if self.loss == Loss::Wasserstein { psi.clamp(-1.0, 1.0) } else { psi })
    }

    /// The start and the state after each step. It ends early if the numbers overflow.
    pub fn path(&self, start: State, steps: u32) -> Vec<State> {
        let next = |&state: &State| Some(self.step(state)).filter(|&state| radius(state).is_finite());
        std::iter::successors(Some(start), next).take(steps as usize + 1).collect()
    }

    /// The speed of rotation at the origin.
    fn coupling(&self) -> f64 {
        if self.loss == Loss::Wasserstein { 1.0 } else { 0.5 }
    }

    /// The eigenvalues λ of the flow at the origin.
    pub fn flow_eigenvalues(&self) -> [Complex64; 2] {
        eigenvalues(-self.gamma, self.coupling().powi(2))
    }

    /// The eigenvalues of (one step − identity)/rate at the origin. For simultaneous steps they are the flow's.
    pub fn step_eigenvalues(&self) -> [Complex64; 2] {
        let lag = if self.alternates { self.rate * self.coupling().powi(2) } else { 0.0 };
        eigenvalues(-self.gamma - lag, self.coupling().powi(2))
    }

    /// The factor by which a step multiplies a small radius in the long run: the spectral radius of a step.
    pub fn growth(&self) -> f64 {
        self.step_eigenvalues().into_iter().map(|value| (1.0 + self.rate * value).norm()).fold(0.0, f64::max)
    }
}
