//! Copies of the site to hand out. The share dialog and `cargo xtask dist` both make them with this code.

use flate2::Compression;
use flate2::write::DeflateEncoder;
use html_escape::encode_double_quoted_attribute as escape;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::io::Write;

/// `index.html` holds this tag, and a copy opens at the link in it.
const START_TAG: &str = "<meta name=\"start-link\" content=\"";
const PAGE: &str = "index.html";

/// The single-file site, set to open at the link `start`. `None` if the text is not that file.
pub fn starting_at(single_file: &str, start: &str) -> Option<String> {
    let (head, rest) = single_file.split_once(START_TAG)?;
    let (_, tail) = rest.split_once('"').filter(|(_, tail)| tail.contains("id=\"lab-wasm\""))?;
    Some(format!("{head}{START_TAG}{}\"{tail}", escape(start)))
}

/// One SCO, because Moodle grades several by the highest; and no mastery score, with which an LMS would set the
/// status itself.
fn manifest(title: &str, course: &str) -> String {
    let id: String = course.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' }).collect();
    let title: String = title.chars().filter(|letter| !letter.is_control()).take(100).collect();
    let title = escape(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="divergence-lab-{id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lessons" identifierref="lab">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lab" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// A SCORM 1.2 zip of the lessons in `course`, which is their names with commas between, or `all`.
pub fn scorm(single_file: &str, title: &str, course: &str) -> Option<Vec<u8>> {
    let page = starting_at(single_file, &format!("#/?course={course}"))?;
    let mut zip = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut zip);
    for (name, text) in [("imsmanifest.xml", manifest(title, course)), (PAGE, page)] {
        let (mut entry, config) = archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start().ok()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes()).ok()?;
        let (encoder, descriptor) = writer.finish().ok()?;
        encoder.finish().ok()?;
        entry.finish(descriptor).ok()?;
    }
    archive.finish().ok()?;
    Some(zip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_start_link_replaces_the_old_and_stays_in_its_attribute() {
        let file = starting_at(&format!("{START_TAG}#/old\"><script id=\"lab-wasm\">"), "#/tv?a=\"&b").unwrap();
        assert_eq!(file, format!("{START_TAG}#/tv?a=&quot;&amp;b\"><script id=\"lab-wasm\">"));
        assert_eq!(starting_at(&format!("{START_TAG}\"><script src=\"loader.js\">"), "#/tv"), None);
    }

    #[test]
    fn a_title_stays_text_in_the_manifest() {
        assert!(manifest("A & <b>\u{0}", "tv,dpi").contains("<title>A &amp; &lt;b&gt;</title>"));
    }
}
