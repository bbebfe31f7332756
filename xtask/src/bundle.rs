//! What is added to Trunk's output, and how much a lesson weighs.

use anyhow::{Context, Result, ensure};
use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs;
use std::io::Write;
use std::path::Path;

const BUDGET: usize = 350_000;

/// The files that `index.html` loads: the generated script, the loader and the wasm.
fn loaded_files(html: &str) -> Result<[&str; 3]> {
    let after = |marker: &'static str| html.split(marker).skip(1).filter_map(|rest| rest.split('"').next());
    let names: Vec<&str> = after("<script src=\"").chain(after(" data-wasm=\"")).collect();
    names.try_into().ok().context("index.html should load two scripts and one wasm file")
}

pub fn finish(site: &Path) -> Result<()> {
    let html = fs::read_to_string(site.join("index.html"))?;
    let [glue, loader, wasm] = loaded_files(&html)?;
    // `trunk serve` gives absolute addresses.
    let file = |name: &str| site.join(name.trim_start_matches('/'));
    let carrier =
        format!("window.labWasm=\"{}\";", base64::engine::general_purpose::STANDARD.encode(fs::read(file(wasm))?));
    fs::write(file(&format!("{wasm}.js")), &carrier)?;

    let mut scripts = format!("<script id=\"lab-wasm\">{carrier}</script>");
    for name in [glue, loader] {
        let source = fs::read_to_string(file(name))?;
        ensure!(!source.contains("</script") && !source.contains("<!--"), "{name} cannot be put inside a script tag");
        scripts += &format!("<script>{source}</script>");
    }
    let (head, _) = html.split_once("<script src=").context("index.html has no script")?;
    let licence = fs::read_to_string(site.join("OFL.txt"))?.replace("--", "");
    let single_file = format!("{head}<!-- {licence} -->\n{scripts}\n</body>\n</html>\n");
    let zip = package::scorm(&single_file, "Divergence Lab", "all").context("could not make the SCORM package")?;
    fs::write(site.join("divergence-lab-scorm.zip"), zip)?;
    Ok(fs::write(site.join("divergence-lab.html"), single_file)?)
}

pub fn report_size(site: &Path) -> Result<()> {
    let html = fs::read_to_string(site.join("index.html"))?;
    let mut total = 0;
    for name in ["index.html"].into_iter().chain(loaded_files(&html)?) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(site.join(name))?)?;
        let size = gzip.finish()?.len();
        println!("{:7.1} kB  {}", size as f64 / 1e3, name.trim_start_matches("./"));
        total += size;
    }
    println!(
        "{:7.1} kB  gzip to open a lesson, fonts included; the budget is {} kB",
        total as f64 / 1e3,
        BUDGET / 1000
    );
    Ok(())
}
