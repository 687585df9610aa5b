//! Looks over an SVG before usvg does. It warns of what will not be drawn, takes that out, and refuses
//! a small file that would expand into a huge one.

use skewback_files::{Report, Source};
use std::collections::HashMap;
use std::sync::Arc;
use usvg::roxmltree::{Document, Node, NodeId, ParsingOptions};

/// The largest SVG, and the most that its elements may come to once each `<use>` has been copied.
pub const MAX_SVG_BYTES: usize = 2 << 20;
/// The most elements in an SVG, again counting the copies.
pub const MAX_ELEMENTS: usize = 10_000;
/// Every rule is tried on every element.
const MAX_STYLE_BYTES: usize = 32 << 10;
/// A curve is cut into more pieces the larger it is.
const MAX_NUMBER: f64 = 1e6;
const GEOMETRY: [&str; 9] =
    ["d", "r", "rx", "ry", "width", "height", "viewBox", "font-size", "points"];

/// Each element that is left out, with what to do about it.
const NOT_DRAWN: [(&str, &str); 7] = [
    ("text", "convert it to paths"),
    ("image", "use a PNG file of its own"),
    ("pattern", "fill with a colour or a gradient"),
    ("marker", "convert it to paths"),
    ("mask", "cut the shapes themselves"),
    ("clipPath", "cut the shapes themselves"),
    ("feImage", "use a PNG file of its own"),
];

/// What an element comes to, with all that it holds and refers to.
#[derive(Clone, Copy, Default)]
struct Weight {
    elements: usize,
    bytes: usize,
}

/// The text that is fit to give to usvg.
pub(crate) fn screen(source: &Arc<Source>, report: &mut Report) -> Option<String> {
    let text = &source.text;
    let too_large = format!(
        "an SVG may have {MAX_ELEMENTS} elements and {} MiB, counting each `<use>` as a copy",
        MAX_SVG_BYTES >> 20
    );
    if text.len() > MAX_SVG_BYTES || text.matches('<').count() > 3 * MAX_ELEMENTS {
        return report.fail(&source.start(), too_large);
    }
    let document = parse(source, report)?;
    let ids = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut weigher = Weigher { by_id: HashMap::new(), weights: HashMap::new() };
    for (id, node) in ids {
        weigher.by_id.entry(id).or_default().push(node);
    }
    let weight = weigher.weigh(document.root_element());
    if weight.elements > MAX_ELEMENTS || weight.bytes > MAX_SVG_BYTES {
        return report.fail(&source.start(), too_large);
    }

    let mut screened = text.clone().into_bytes();
    let mut style_bytes = 0;
    for node in document.descendants().filter(Node::is_element) {
        let name = node.tag_name().name();
        let span = source.span(node.range());
        if let Some((_, advice)) = NOT_DRAWN.iter().find(|(known, _)| *known == name) {
            report.warning(&span, format!("`<{name}>` is left out; {advice}"));
            screened[node.range()].fill(b' ');
        } else if name == "filter" {
            report.warning(&span, "`<filter>` has no effect");
        } else if name == "style" {
            style_bytes += node.text().unwrap_or_default().len();
            if style_bytes > MAX_STYLE_BYTES {
                return report
                    .fail(&span, format!("styles may take {} KiB", MAX_STYLE_BYTES >> 10));
            }
        }
        if GEOMETRY.iter().filter_map(|key| node.attribute(*key)).any(has_huge_number) {
            return report.fail(&span, format!("a number here is beyond {MAX_NUMBER}"));
        }
    }
    String::from_utf8(screened).ok()
}

fn parse<'a>(source: &'a Arc<Source>, report: &mut Report) -> Option<Document<'a>> {
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: 4 * MAX_ELEMENTS as u32,
        ..Default::default()
    };
    Document::parse_with_options(&source.text, options)
        .inspect_err(|error| {
            let line = source.lines().nth(error.pos().row.saturating_sub(1) as usize);
            report.error(&line.unwrap_or(source.start()), format!("this is not SVG: {error}"));
        })
        .ok()
}

struct Weigher<'a> {
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    weights: HashMap<NodeId, Weight>,
}

impl<'a> Weigher<'a> {
    fn weigh(&mut self, node: Node<'a, 'a>) -> Weight {
        if let Some(&weight) = self.weights.get(&node.id()) {
            return weight;
        }
        // One that is met again on the way down holds itself, without end.
        self.weights.insert(node.id(), Weight { elements: usize::MAX, bytes: 0 });
        let mut weight = Weight { elements: 1, bytes: 0 };
        let mut parts: Vec<Node> = node.children().filter(Node::is_element).collect();
        for attribute in node.attributes() {
            weight.bytes += attribute.value().len();
            if attribute.name() == "href" && node.has_tag_name("use") {
                let id = attribute.value().trim().trim_start_matches('#');
                parts.extend(self.by_id.get(id).into_iter().flatten());
            }
        }
        for part in parts {
            let Weight { elements, bytes } = self.weigh(part);
            weight.elements = weight.elements.saturating_add(elements);
            weight.bytes = weight.bytes.saturating_add(bytes);
        }
        self.weights.insert(node.id(), weight);
        weight
    }
}

fn has_huge_number(text: &str) -> bool {
    // An arc's two flags may run into the number after them, as in `a5 5 0 01100 0`.
    let limit = if text.contains(['a', 'A']) { 1000.0 * MAX_NUMBER } else { MAX_NUMBER };
    let text = text.to_lowercase().replace("e+", "e").replace("e-", "e_");
    let is_in_number = |letter: char| matches!(letter, '0'..='9' | '.' | 'e' | '_');
    text.split(|letter| !is_in_number(letter)).any(|run| {
        let (digits, exponent) = run.split_once('e').unwrap_or((run, ""));
        let whole = digits.split('.').next().unwrap_or_default().parse().unwrap_or(1.0_f64);
        let exponents = exponent.split(['.', 'e']).filter_map(|power| power.parse().ok());
        whole.max(1.0) * 10.0_f64.powf(exponents.fold(0.0, f64::max)) > limit
    })
}
