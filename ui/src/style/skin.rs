//! The resolved styles of a whole document, for one theme and one width of window.

use super::resolve::Resolver;
use super::{Look, ResolvedStyle, Theme};
use crate::document::Document;
use skewback_files::Report;
use skewback_paint::{Color, Font, TextStyle};
use std::rc::Rc;

/// For content whose `screen` style names no font.
const FALLBACK_FONT: Font = Font { size: 1.0, weight: 400 };

/// The class of the window's width, which decides whether `narrow` or `wide` rules apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WidthClass {
    Narrow,
    Usual,
    Wide,
}

impl WidthClass {
    /// The class of a window that is `pixels` wide.
    pub(crate) fn of(pixels: f32, theme: &Theme) -> Self {
        if pixels < theme.file.narrow {
            Self::Narrow
        } else if pixels > theme.file.wide {
            Self::Wide
        } else {
            Self::Usual
        }
    }
}

/// A document's styles with one theme's tokens filled in.
#[derive(Debug)]
pub(crate) struct Skin {
    pub(crate) theme: Rc<Theme>,
    pub(crate) width: WidthClass,
    /// One for each node of the document.
    pub(crate) styles: Vec<ResolvedStyle>,
    pub(crate) parts: Parts,
}

/// The styles of what the runtime draws by itself.
#[derive(Debug)]
pub(crate) struct Parts {
    /// What every root inherits from.
    pub(crate) screen: ResolvedStyle,
    pub(crate) tooltip: ResolvedStyle,
    pub(crate) focus_ring: ResolvedStyle,
    pub(crate) scrollbar: ResolvedStyle,
    /// Dims the screen behind a modal window.
    pub(crate) backdrop: ResolvedStyle,
    /// Outlines the widget that the inspector describes.
    pub(crate) inspected: ResolvedStyle,
}

impl Skin {
    pub(crate) fn new(
        document: &Document,
        theme: &Rc<Theme>,
        width: WidthClass,
        report: &mut Report,
    ) -> Self {
        let mut resolver = Resolver::new(document, theme, width, report);
        let styles = document.nodes.iter().map(|node| resolver.resolve_node(node)).collect();
        let parts = Parts {
            screen: resolver.resolve_named("screen"),
            tooltip: resolver.resolve_named("tooltip"),
            focus_ring: resolver.resolve_named("focus-ring"),
            scrollbar: resolver.resolve_named("scrollbar"),
            backdrop: resolver.resolve_named("backdrop"),
            inspected: resolver.resolve_named("inspected"),
        };
        Self { theme: theme.clone(), width, styles, parts }
    }

    /// Reports the faults of every named style, also of those that no widget uses yet.
    pub(crate) fn check_styles(
        document: &Document,
        theme: &Theme,
        width: WidthClass,
        report: &mut Report,
    ) {
        let mut resolver = Resolver::new(document, theme, width, report);
        for name in document.styles.names().chain(theme.file.style.names()) {
            resolver.resolve_named(name);
        }
    }

    /// The text colour that every root inherits.
    pub(crate) fn root_text_color(&self) -> Color {
        self.parts.screen.base.text.as_ref().map_or(Color::CLEAR, |color| color.value)
    }

    /// The font that every root inherits.
    pub(crate) fn root_font(&self) -> TextStyle {
        self.parts.screen.layout.font.clone().unwrap_or(TextStyle::new(FALLBACK_FONT, None))
    }

    /// The look of one of [`Self::parts`], which have no parent and no states.
    pub(crate) fn part_look(&self, part: &ResolvedStyle) -> Look {
        Look::inheriting(self.root_text_color()).overridden_by(&part.base)
    }
}
