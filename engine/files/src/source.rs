//! The text of a file, and places in it.

use crate::Report;
use encoding_rs::{DecoderResult, UTF_8};
use std::ops::Range;
use std::sync::Arc;

/// The text of one file, with no byte order mark and with `\n` line ends.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// The path as the user would know it.
    pub name: String,
    /// The whole text.
    pub text: String,
    /// 0 for the built-in content, and higher for each mod laid over it.
    pub layer: usize,
}

/// A stretch of a source.
#[derive(Clone, Debug)]
pub struct Span {
    /// The file that it lies in.
    pub source: Arc<Source>,
    /// Byte offsets into the file's text, on character boundaries.
    pub range: Range<usize>,
}

impl Source {
    /// Takes text as a file held it: drops its byte order mark, and makes its line ends `\n`.
    pub fn new(name: impl Into<String>, text: &str, layer: usize) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), text, layer })
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark. Reports where anything else goes wrong.
    pub fn decode(
        name: String,
        bytes: &[u8],
        layer: usize,
        report: &mut Report,
    ) -> Option<Arc<Self>> {
        // This decoder follows a byte order mark, and stops at the first malformed byte.
        let mut decoder = UTF_8.new_decoder();
        let capacity = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(capacity.unwrap_or_default());
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
        let source = Self::new(name, &text, layer);

        // Zero bytes are valid UTF-8, so UTF-16 with no mark would otherwise pass for it.
        if let Some(zero) = source.text.find('\0') {
            return report.fail(
                &source.span(zero..zero),
                "this holds a zero byte, as UTF-16 with no byte order mark does; \
                 save the file as UTF-8",
            );
        }
        if result != DecoderResult::InputEmpty {
            let end = source.text.len();
            return report.fail(
                &source.span(end..end),
                "this is not UTF-8 or UTF-16 text; save the file as UTF-8",
            );
        }
        Some(source)
    }

    /// The span of a range of bytes, widened to whole characters and cut to the text.
    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.ceil_char_boundary(range.end).max(start);
        Span { source: self.clone(), range: start..end }
    }

    /// The empty span at the start, for a fault of the file as a whole.
    pub fn start(self: &Arc<Self>) -> Span {
        self.span(0..0)
    }

    /// Each line, without its line end.
    pub fn lines(self: &Arc<Self>) -> impl Iterator<Item = Span> {
        let mut start = 0;
        self.text.split('\n').map(move |line| {
            let span = self.span(start..start + line.len());
            start += line.len() + 1;
            span
        })
    }
}

impl Span {
    /// The text that it covers.
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The [`Source::layer`] of its file.
    pub fn layer(&self) -> usize {
        self.source.layer
    }

    /// The number of the line that it starts on, counted from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.range.start].bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// The byte offset in the file of the line that it starts on.
    pub(crate) fn line_start(&self) -> usize {
        self.source.text[..self.range.start].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The whole line that it starts on.
    pub(crate) fn line_text(&self) -> &str {
        self.source.text[self.line_start()..].split('\n').next().unwrap_or_default()
    }

    /// How many bytes into its line it starts.
    pub(crate) fn offset_in_line(&self) -> usize {
        self.range.start - self.line_start()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Diagnostic, Severity};

    const MALFORMED: &str = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    fn decoded(bytes: &[u8]) -> String {
        let mut report = Report::default();
        let source = Source::decode("a.toml".to_owned(), bytes, 0, &mut report);
        assert_eq!(report, Report::default());
        source.unwrap().text.clone()
    }

    fn refusal(bytes: &[u8]) -> Diagnostic {
        let mut report = Report::default();
        assert_eq!(Source::decode("a.toml".to_owned(), bytes, 0, &mut report), None);
        report.of(Severity::Error).next().unwrap().clone()
    }

    #[test]
    fn utf8_and_marked_utf16_read_the_same() {
        let text = "name = \"Pont étroit 桥 🌉\"\nbudget = 1\n";
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(decoded(text.as_bytes()), text);
        assert_eq!(decoded(marked.as_bytes()), text);
        assert_eq!(decoded(&utf16(&marked, u16::to_le_bytes)), text);
        assert_eq!(decoded(&utf16(&marked, u16::to_be_bytes)), text);
    }

    #[test]
    fn a_file_may_be_empty_or_only_a_mark() {
        for bytes in [&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"] {
            assert_eq!(decoded(bytes), "");
        }
    }

    #[test]
    fn a_true_replacement_character_is_text() {
        assert_eq!(decoded("a\u{fffd}".as_bytes()), "a\u{fffd}");
        assert_eq!(decoded(&utf16("\u{feff}a\u{fffd}", u16::to_le_bytes)), "a\u{fffd}");
    }

    #[test]
    fn the_first_malformed_byte_is_located() {
        let start = "\u{feff}# \u{fffd}\r\né = ";
        let utf16_start = utf16(start, u16::to_le_bytes);
        let files = [
            ("Latin-1", [start.as_bytes(), b"\xe9t\xe9\nmore"].concat()),
            ("UTF-8 cut short", [start.as_bytes(), b"\xe2\x82"].concat()),
            ("a lone surrogate", [&utf16_start[..], b"\x00\xd8a\x00"].concat()),
            ("UTF-16 cut short", [&utf16_start[..], b"a"].concat()),
        ];
        for (case, bytes) in files {
            let error = refusal(&bytes);
            assert_eq!(error.message, MALFORMED, "{case}");
            assert_eq!(error.line, 2, "{case}");
            assert_eq!(error.column, 5, "{case}");
        }
    }

    #[test]
    fn utf16_with_no_mark_is_refused_with_advice() {
        for text in ["name = 1\n", "name = \"étroit\"\n"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let error = refusal(&utf16(text, to_bytes));
                assert!(error.message.contains("UTF-16 with no byte order mark"), "{error}");
                assert!(error.message.ends_with("save the file as UTF-8"), "{error}");
                assert_eq!(error.line, 1);
            }
        }
    }
}
