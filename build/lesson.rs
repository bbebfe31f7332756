//! The parts of a lesson's text: title, summary, scenes, and the sections under its other headings.

use crate::markdown::{Claim, Renderer, parse};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

/// A heading and what follows it, up to the next heading of the same level.
struct Section<'a, 'b> {
    id: Option<String>,
    heading: &'a [Event<'b>],
    body: &'a [Event<'b>],
}

impl Section<'_, '_> {
    fn title(&self) -> String {
        self.heading
            .iter()
            .filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None })
            .collect()
    }
}

/// What precedes the first heading of this level, and the sections from there on.
fn split<'a, 'b>(events: &'a [Event<'b>], wanted: HeadingLevel) -> (&'a [Event<'b>], Vec<Section<'a, 'b>>) {
    let is_start = |event: &Event| matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted);
    let (lead, rest) = events.split_at(events.iter().position(is_start).unwrap_or(events.len()));
    let section = |events: &'a [Event<'b>]| {
        let Event::Start(Tag::Heading { id, .. }) = &events[0] else { return None };
        let end = events.iter().position(|event| *event == Event::End(TagEnd::Heading(wanted)))?;
        Some(Section { id: id.as_ref().map(ToString::to_string), heading: &events[1..end], body: &events[end + 1..] })
    };
    (lead, rest.chunk_by(|_, next| !is_start(next)).filter_map(section).collect())
}

/// Rust for a `Scene`.
fn scene(section: &Section, renderer: &mut Renderer) -> Result<String, String> {
    let title = section.title();
    let (Some(id), Some(Event::Start(Tag::Link { dest_url, .. }))) = (&section.id, section.heading.first()) else {
        return Err(format!("the scene {title:?} needs a heading like ### [Title](?name=value) {{#id}}"));
    };
    let quote = section.body.iter().position(|event| matches!(event, Event::Start(Tag::BlockQuote(_))));
    let quote = quote.ok_or(format!("the scene {title:?} needs its answer in a block quote"))?;
    let question = renderer.render(&section.body[..quote], Some(id))?;
    let answer = renderer.render(&section.body[quote + 1..section.body.len() - 1], Some(id))?;
    let query: &str = dest_url;
    Ok(format!(
        "Scene {{ id: {id:?}, title: {title:?}, query: {query:?}, question: {question:?}, answer: {answer:?} }},"
    ))
}

/// A Rust expression for the lesson's `Text`.
pub fn compile(page: &str, source: &str) -> Result<String, String> {
    let events = parse(source);
    let ([], documents) = split(&events, HeadingLevel::H1) else {
        return Err("the text must start with its title".into());
    };
    let [document] = &documents[..] else { return Err("the text must have one title".into()) };
    let (summary, sections) = split(document.body, HeadingLevel::H2);
    let body_of = |title: &str| sections.iter().find(|section| section.title() == title).map_or(&[][..], |s| s.body);
    let (_, scenes) = split(body_of("Scenes"), HeadingLevel::H3);

    let ids: Vec<String> = scenes.iter().filter_map(|scene| scene.id.clone()).collect();
    let mut renderer = Renderer::new(page, ids.clone());
    let scenes: String = scenes.iter().map(|section| scene(section, &mut renderer)).collect::<Result<_, _>>()?;
    let mut ideas = String::new();
    for section in sections.iter().filter(|section| !["Scenes", "Exercise", "Solution"].contains(&&*section.title())) {
        ideas +=
            &format!("<h2>{}</h2>{}", renderer.render(section.heading, None)?, renderer.render(section.body, None)?);
    }
    let (title, summary) = (document.title(), renderer.render(summary, None)?);
    let (exercise, solution) =
        (renderer.render(body_of("Exercise"), None)?, renderer.render(body_of("Solution"), None)?);
    let claim = |Claim { scene, readout, quoted }: &Claim| format!("({scene:?}, {readout:?}, {quoted:?})");
    let claims = renderer.claims.iter().map(claim).collect::<Vec<_>>().join(",");
    let prose =
        format!("Prose {{ ideas: {ideas:?}, scenes: &[{scenes}], exercise: {exercise:?}, solution: {solution:?} }}");
    let folder = page.replace('-', "_");
    Ok(format!(
        "{{ #[allow(unused_imports)] use crate::lessons::{{Prose, Scene, Text}};
        Text {{ title: {title:?}, summary: {summary:?}, scene_ids: &{ids:?}, prose: part!({folder:?}, \"00\", Prose, {prose}),
        #[cfg(not(target_arch = \"wasm32\"))] claims: &[{claims}] }} }}"
    ))
}
