/// Smaller and quicker than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    divergence_lab::shell::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Divergence Lab runs in a browser: start it with `cargo xtask serve`.");
}
