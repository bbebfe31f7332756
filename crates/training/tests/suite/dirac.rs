use training::dirac::{Game, Loss, radius};

#[test]
fn near_the_origin_a_path_grows_at_the_rate_that_the_eigenvalues_give() {
    for loss in [Loss::Minimax, Loss::NonSaturating, Loss::Wasserstein] {
        for (alternates, gamma) in
            [false, true].into_iter().flat_map(|alternates| [0.0, 0.1, 2.5].map(|gamma| (alternates, gamma)))
        {
            let game = Game { loss, alternates, gamma, rate: 0.2 };
            let path = game.path((1e-60, 1e-60), 4000);
            let measured = (radius(path[4000]) / radius(path[1000])).powf(1.0 / 3000.0);
            assert!((measured - game.growth()).abs() < 1e-4, "{game:?}: {measured}, not {}", game.growth());
        }
    }
}

#[test]
fn a_path_that_overflows_ends_at_its_last_finite_state() {
    let path = Game { loss: Loss::Minimax, alternates: false, gamma: 50.0, rate: 1.0 }.path((1.0, 1.0), 1000);
    assert!((100..1000).contains(&path.len()) && path.iter().all(|&state| radius(state).is_finite()));
}
