//! What is added to Trunk's output, and how much a lesson weighs.

use anyhow::{Context, Result, ensure};
use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs;
use std::io::Write;
use std::path::Path;

const BUDGET: u32 = 350;

/// The files of the whole build: the generated script, the loader and the wasm.
fn loaded_files(html: &str) -> Result<[&str; 3]> {
    let after = |marker: &'static str| html.split(marker).skip(1).filter_map(|rest| rest.split('"').next());
    let names: Vec<&str> =
        after(" data-glue=\"").chain(after("<script src=\"")).chain(after(" data-wasm=\"")).collect();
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

fn gzip_size(file: &Path) -> Result<f64> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&fs::read(file)?)?;
    Ok(gzip.finish()?.len() as f64 / 1e3)
}

/// Prints what a browser fetches to open each page, given the folder of the split build.
pub fn report_size(site: &Path, folder: &str) -> Result<()> {
    let shared = ["index.html", "loader.js", &format!("{folder}/core.js"), &format!("{folder}/core.wasm")];
    let shared: f64 = shared.iter().map(|name| gzip_size(&site.join(name))).sum::<Result<_>>()?;
    let mut pages = Vec::new();
    for file in fs::read_dir(site.join(folder))? {
        let file = file?.path();
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !["core", "all", "sharing", "practice"].contains(&name.as_str()) {
            pages.push((shared + gzip_size(&file)?, name));
        }
    }
    pages.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("kB gzip to open a page, fonts included. All pages share {shared:.0} kB, and the budget is {BUDGET} kB:");
    println!("{}", pages.iter().map(|(size, name)| format!("{name} {size:.0} kB")).collect::<Vec<_>>().join(", "));
    Ok(())
}
