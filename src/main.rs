fn main() {
    #[cfg(target_arch = "wasm32")]
    divergence_lab::shell::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Divergence Lab runs in a browser: start it with `cargo xtask serve`.");
}
