use std::ops::Range;
use std::sync::Arc;

/// The text of one file, with no byte order mark and with `\n` line ends.
#[derive(Debug, PartialEq)]
pub struct Source {
    /// The path as the user would know it.
    pub name: String,
    pub text: String,
    /// 0 for the built-in content, and higher for each mod laid over it.
    pub layer: usize,
}

/// A stretch of a source.
#[derive(Clone, Debug)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str, layer: usize) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), text, layer })
    }

    /// Reads UTF-8 and UTF-16. On failure, gives the place where reading stopped.
    pub(crate) fn decode(name: String, bytes: &[u8], layer: usize) -> Result<Arc<Self>, Span> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes.as_chunks();
            let mut units = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
            let text: String = units.by_ref().map_while(Result::ok).collect();
            let whole = odd.is_empty() && text.encode_utf16().count() == pairs.len();
            (text, whole)
        };
        let (text, whole) = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
            _ => bytes.utf8_chunks().next().map_or((String::new(), true), |chunk| {
                (chunk.valid().to_owned(), chunk.invalid().is_empty())
            }),
        };
        let source = Self::new(name, &text, layer);
        if whole { Ok(source) } else { Err(source.span(source.text.len()..source.text.len())) }
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        Span {
            source: self.clone(),
            range: start..self.text.ceil_char_boundary(range.end).max(start),
        }
    }

    /// For a fault of the file as a whole.
    pub fn start(self: &Arc<Self>) -> Span {
        self.span(0..0)
    }

    /// Each line, without its line end.
    pub fn lines(self: &Arc<Self>) -> impl Iterator<Item = Span> {
        self.text.split('\n').scan(0, |start, line| {
            let span = self.span(*start..*start + line.len());
            *start += line.len() + 1;
            Some(span)
        })
    }
}

impl Span {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    pub fn layer(&self) -> usize {
        self.source.layer
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.range.start].bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// The whole line that it starts on, and its byte offset there.
    pub(crate) fn in_line(&self) -> (&str, usize) {
        let text = &self.source.text;
        let start = text[..self.range.start].rfind('\n').map_or(0, |end| end + 1);
        (text[start..].split('\n').next().unwrap_or_default(), self.range.start - start)
    }
}
