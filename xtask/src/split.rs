//! Cuts the hosted site's wasm into a core and parts, so that opening a lesson downloads only that lesson.
//!
//! Trunk's own build stays beside it, whole, for the single file and for sandboxes. `src/part.rs` marks the cuts.

use crate::tools::WASM;
use anyhow::{Context, Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

/// The features that rustc uses, as in `index.html`.
const FEATURES: [&str; 7] = [
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-mutable-globals",
    "--enable-reference-types",
    "--enable-multivalue",
];

fn optimised(shell: &Shell, wasm: &Path) -> Result<Vec<u8>> {
    cmd!(shell, "wasm-opt -Oz --converge --strip-debug --strip-producers {FEATURES...} {wasm} -o {wasm}")
        .quiet()
        .ignore_stderr()
        .run()?;
    Ok(shell.read_binary_file(wasm)?)
}

/// Writes `parts-<hash>/` into the site, and points `index.html` at it. Returns that folder's name.
pub fn add_to(shell: &Shell, site: &Path) -> Result<String> {
    let work = shell.current_dir().join("target/split");
    shell.remove_path(&work)?;
    let link = "-Clink-arg=--emit-relocs";
    cmd!(shell, "cargo rustc --release --locked --target {WASM} --bin divergence-lab --features split -- {link}")
        .run()?;
    let whole = shell.read_binary_file(format!("target/{WASM}/release/divergence-lab.wasm"))?;
    let (mut options, core) = (Options::new(&whole), work.join("core.wasm"));
    (options.output_dir, options.main_out_path) = (&work, &core);
    let split = transform(options).map_err(|error| anyhow!("{error:?}"))?;
    cmd!(
        shell,
        "wasm-bindgen --target no-modules --keep-lld-exports --no-demangle --no-typescript --out-dir {work} {core}"
    )
    .run()?;

    // Code that several parts share is in modules of its own. A part's file holds all that it needs, so it takes one request.
    let mut parts: BTreeMap<String, BTreeSet<String>> = split
        .prefetch_map
        .into_iter()
        .map(|(part, modules)| (part.replace('_', "-"), modules.into_iter().collect()))
        .collect();
    let every: BTreeSet<String> = parts.values().flatten().cloned().collect();
    let mut records = BTreeMap::new();
    for (number, name) in (0_u32..).zip(&every) {
        let module = optimised(shell, &work.join(name).with_extension("wasm"))?;
        records
            .insert(name.clone(), [&number.to_le_bytes()[..], &(module.len() as u32).to_le_bytes(), &module].concat());
    }
    let names = parts.keys().cloned().collect::<Vec<_>>().join(" ");
    parts.insert("all".into(), every);
    let bundle = |(part, modules): (String, BTreeSet<String>)| {
        (part + ".wasm", modules.iter().flat_map(|name| records[name].clone()).collect())
    };
    let mut files: Vec<(String, Vec<u8>)> = parts.into_iter().map(bundle).collect();
    files.push(("core.wasm".into(), optimised(shell, &work.join("core_bg.wasm"))?));
    files.push(("core.js".into(), shell.read_binary_file(work.join("core.js"))?));

    // Parts fit only the core that they were cut from, so a cache must never mix two builds.
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let folder = format!("parts-{:016x}", hasher.finish());
    for (name, bytes) in files {
        shell.write_file(site.join(&folder).join(name), bytes)?;
    }
    let html = shell.read_file(site.join("index.html"))?;
    let (head, tail) = html.split_once(" data-wasm=").context("index.html does not name its wasm")?;
    shell.write_file(
        site.join("index.html"),
        format!("{head} data-folder=\"{folder}/\" data-parts=\"{names}\" data-wasm={tail}"),
    )?;
    Ok(folder)
}
