//! The level's order of events along a line of time, for a widget. Movements run along the top, and
//! what passes or sets off along the bottom.

use super::routes::route_color;
use crate::view::{Appearance, EntryKind, PhaseStrip};
use skewback_paint::{Color, DisplayList, MeasureText, Point, Rect, Text, TextAlign, Tile};
use skewback_rules::vehicle_letter;
use skewback_ui::Argument;
use std::sync::Arc;

/// Pixels between the two lanes.
const LANE_GAP: f32 = 2.0;
const CORNER_RADIUS: f32 = 4.0;

pub(crate) fn draw_phase_strip(
    strip: &PhaseStrip,
    appearance: &Appearance,
    list: &mut DisplayList,
    fonts: &mut dyn MeasureText,
    rect: Rect,
) {
    let theme = &appearance.theme;
    let Some(font) = theme.text_style("scene") else { return };
    let lane_height = (rect.size().y - LANE_GAP) / 2.0;
    let x_at = |seconds: f64| rect.at((seconds / strip.schedule.seconds) as f32, 0.0).x;
    let say = |key, number: usize| {
        appearance.catalog.say(key, &[("value", Argument::Number(number as f64))])
    };

    for entry in &strip.schedule.entries {
        let top = rect.max.y - lane_height;
        let mut block = Rect {
            min: Point::new(x_at(entry.from), top),
            max: Point::new(x_at(entry.to), rect.max.y),
        };
        let mut is_hollow = false;
        // A label that is too long for its block gives way to the next.
        let (color, labels) = match entry.kind {
            EntryKind::Phase(index) => {
                block.min.y = rect.min.y;
                block.max.y = rect.min.y + lane_height;
                is_hollow = strip.idle_phases.contains(index);
                (theme.color("latch"), vec![say("strip-phase", index + 1), (index + 1).to_string()])
            }
            EntryKind::Boat(_) => (theme.color("strip-boat"), vec![say("strip-boat", 0)]),
            EntryKind::Aircraft(_) => (theme.color("strip-boat"), vec![say("strip-aircraft", 0)]),
            EntryKind::Departure(index) => {
                block.min.x = block.min.x.min(rect.max.x - lane_height);
                block.max.x = block.min.x + lane_height;
                (route_color(theme, index), vec![vehicle_letter(index)])
            }
        };
        let fill = if is_hollow { Color::CLEAR } else { color };
        list.tile(Tile::new(block, fill).rounded(CORNER_RADIUS).bordered(color, 1.0));

        let mut labels = labels.into_iter().map(Arc::<str>::from);
        if let Some(text) =
            labels.find(|text| fonts.measure_styled(text, &font, None).x <= block.size().x)
        {
            let color = theme.color(if is_hollow { "text" } else { "route-ink" });
            let rect = Rect::around(block.centre(), Point::new(block.size().x, font.line_height()));
            list.styled_text(
                Text { text, font: *font, color, rect, align: TextAlign::Centre },
                &font,
            );
        }
    }
    if let Some(now) = strip.now {
        let x = x_at(now.min(strip.schedule.seconds));
        list.tile(list.rule(
            Point::new(x, rect.min.y),
            Point::new(x, rect.max.y),
            2.0,
            theme.color("text"),
        ));
    }
}
