//! The lab report's numbers, and the files that it offers.

use crate::lab::{File, Job};
use divergence::critic::discriminator::{fitted_logit, value, value_from_js};
use divergence::critic::variational::{Bounds, fitted_critic};
use divergence::critic::{Class, Fit};
use divergence::infonce::{BoundCurve, Correlated, Sampler};
use divergence::solve::{Slope, maximise};
use divergence::statistics::random;
use divergence::transport::Measure;
use divergence::{Distribution, Generator, Node, Pair};
use plaintext::write_number;
use std::rc::Rc;

pub const CORRELATIONS: [f64; 4] = [0.5, 0.9, 0.99, 0.9999];
pub const CANDIDATES: [u32; 5] = [2, 4, 16, 64, 256];

pub type Row = Vec<(&'static str, f64)>;

pub fn get(row: &Row, name: &str) -> f64 {
    row.iter().find(|cell| cell.0 == name).map_or(f64::NAN, |cell| cell.1)
}

fn typed(text: &str) -> Rc<Distribution> {
    Rc::new(text.parse().expect("the report's own distributions are valid"))
}

pub fn course_pair() -> Pair {
    Pair::new(typed("0.45,0.05,0.45,0.05"), typed("0.05,0.45,0.05,0.45"))
}

pub fn origin() -> Rc<Distribution> {
    typed("dirac(0)")
}

/// The intercept and slope that maximise NWJ itself, so that its agreement with DV is a finding and not an assumption.
fn fit_linear_nwj(nodes: &[Node]) -> (f64, f64) {
    const LINE: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);
    // Σ xⁿ q e^(T−1), for n = 0, 1 and 2.
    let moments = |intercept: f64, slope: f64| {
        let weight = |node: &Node| node.q() * (intercept + slope * node.site.x - 1.0).exp();
        [0, 1, 2].map(|power| nodes.iter().map(|node| node.site.x.powi(power) * weight(node)).sum::<f64>())
    };
    let best_intercept = |slope: f64| {
        let mut probe =
            |intercept: f64| moments(intercept, slope).map(|mass| Slope { slope: 1.0 - mass, curvature: mass })[0];
        maximise(&mut probe, 0.0, LINE)
    };
    let mean: f64 = nodes.iter().map(|node| node.p() * node.site.x).sum();
    let mut probe = |slope: f64| {
        let [_, first, second] = moments(best_intercept(slope), slope);
        Slope { slope: mean - first, curvature: second - first * first }
    };
    let slope = maximise(&mut probe, 0.0, LINE);
    (best_intercept(slope), slope)
}

/// Part 1. Every critic and the classifier is searched for from zero.
pub fn critics(pair: &Pair) -> Row {
    let (nodes, linear, (intercept, slope)) =
        (pair.atoms(), Fit::new(pair, Class::Linear), fit_linear_nwj(pair.atoms()));
    let (full, line) = (Bounds::of(nodes, &fitted_critic), Bounds::of(nodes, &|node| intercept + slope * node.site.x));
    let worst = |miss: &dyn Fn(&Node) -> f64| nodes.iter().map(|node| miss(node).abs()).fold(0.0, f64::max);
    vec![
        ("kl", pair.divergence(Generator::Kl).value()),
        ("nwj_full", full.nwj(0.0)),
        ("dv_full", full.dv()),
        ("nwj_linear", line.nwj(0.0)),
        ("dv_linear", linear.value),
        ("slope", slope),
        ("intercept", intercept),
        ("dv_slope", linear.polynomial.map_or(f64::NAN, |line| line.slope)),
        ("critic_error", worst(&|node| fitted_critic(node) - 1.0 - node.ln_ratio)),
        ("js", pair.divergence(Generator::Js).value()),
        ("gan_value", value(nodes, 0.5, &|node| fitted_logit(node, 0.5))),
        ("gan_identity", value_from_js(pair, 0.5)),
        ("logit_error", worst(&|node| fitted_logit(node, 0.5) - node.ln_ratio)),
    ]
}

/// The noise-free bound of each cell of part 2, in the order of [`Cells`].
pub fn exact_bounds() -> Vec<f64> {
    let curves = CORRELATIONS.map(|rho| BoundCurve::new(Correlated::new(rho, 1)));
    curves.iter().flat_map(|curve| CANDIDATES.map(|candidates| curve.bound(candidates))).collect()
}

/// Part 2: one sampler for each ρ and K, run one after another.
pub struct Cells(Vec<(Correlated, Sampler)>);

impl Cells {
    pub fn new(trials: u32, seed: u32) -> Self {
        let settings =
            CORRELATIONS.iter().flat_map(|&rho| CANDIDATES.map(|candidates| (Correlated::new(rho, 1), candidates)));
        let cell =
            |(stream, (model, candidates))| (model, Sampler::new(model, candidates, trials, random(seed, stream)));
        Self((0..).zip(settings).map(cell).collect())
    }

    /// A cell that has not begun has no loss, bound or standard error.
    pub fn rows(&self, exact: &[f64]) -> Vec<Row> {
        let row = |((model, sampler), &exact): (&(Correlated, Sampler), &f64)| {
            let candidates = f64::from(sampler.candidates());
            let mut row = vec![("rho", model.rho()), ("k", candidates)];
            if let (Some(loss), Some(bound)) = (sampler.losses().mean(), sampler.estimate()) {
                row.extend([("loss", loss), ("bound", bound), ("stderr", sampler.losses().standard_error())]);
            }
            row.extend([("ceiling", candidates.ln()), ("mi", model.information()), ("exact", exact)]);
            row
        };
        self.0.iter().zip(exact).map(row).collect()
    }
}

impl Job for Cells {
    fn step(&mut self) {
        self.0.iter_mut().find(|cell| !cell.1.is_done()).into_iter().for_each(|cell| cell.1.step());
    }

    fn is_done(&self) -> bool {
        self.0.iter().all(|cell| cell.1.is_done())
    }
}

/// One row of part 3.
pub fn point_masses(theta: f64) -> Row {
    let pair = Pair::new(origin(), origin().shifted(theta, &origin()));
    let measures = ["w1", "js", "tv", "kl"].into_iter().zip(Measure::COMPARED.map(|measure| measure.of(&pair).value()));
    [("theta", theta)].into_iter().chain(measures).collect()
}

/// All results in nats. JSON has no infinity, so that is the string "inf".
pub fn json(critics: &Row, cells: &[Row], trials: u32, seed: u32) -> File {
    let cell = |(name, value): &(&str, f64)| match write_number(*value) {
        text if value.is_finite() => format!("\"{name}\": {text}"),
        text => format!("\"{name}\": \"{text}\""),
    };
    let object = |row: &Row| format!("{{{}}}", row.iter().map(cell).collect::<Vec<_>>().join(", "));
    let list = |rows: &[Row]| rows.iter().map(object).collect::<Vec<_>>().join(",\n    ");
    let shifts: Vec<Row> = (-30..=30).map(|tenths| point_masses(f64::from(tenths) / 10.0)).collect();
    let text = format!(
        "{{\n  \"unit\": \"nats\",\n  \"trials\": {trials},\n  \"seed\": {seed},\n  \"critics\": {},\n  \"infonce\": [\n    {}\n  ],\n  \"point_masses\": [\n    {}\n  ]\n}}\n",
        object(critics),
        list(cells),
        list(&shifts)
    );
    File { name: "results.json".into(), media_type: "application/json", text }
}

pub fn script(trials: u32, seed: u32) -> File {
    let text = include_str!("reproduce.py").replacen("SEED = 20000, 1", &format!("SEED = {trials}, {seed}"), 1);
    File { name: "reproduce.py".into(), media_type: "text/x-python", text }
}
