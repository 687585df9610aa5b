//! The property panel, which reaches every key of a level a page at a time.

use super::draft::{EditError, quoted};
use super::handles::{self, Kind, handles};
use super::property::Property;
use super::starters::{choices, starter};
use super::{LevelEditor, adopt};
use crate::content::items;
use crate::features::common::{Context, Outbox, Value};
use skewback_files::Shape;
use skewback_physics::Vec2;
use skewback_ui::{Datum, Type};

const PROPERTY: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("name", Type::Text),
    ("about", Type::Text),
    ("control", Type::Text),
    ("text", Type::Text),
    ("default", Type::Text),
    ("on", Type::Bool),
    ("has-page", Type::Bool),
    ("has-choices", Type::Bool),
    ("removable", Type::Bool),
    ("fault", Type::Text),
];

#[derive(Default)]
pub(super) struct Panel {
    /// The path of the record or the list on show.
    page: String,
    typing: Option<Typing>,
}

/// A field as it has been typed, which need not be how the level would write it, or be usable yet.
struct Typing {
    path: String,
    text: String,
    /// The level's own text for it after that. Once that changes, the typing is over.
    held: Option<String>,
    fault: String,
}

pub(crate) const VALUES: &[Value<LevelEditor>] = &[
    Value::list(
        "site.properties",
        "The keys or the items on the property panel's page. `id` is a path. `control` is `switch`, \
         `text`, `page`, or `add` for a record that is not there.",
        PROPERTY,
        |editor, cx| {
            editor
                .panel
                .page(cx)
                .children()
                .iter()
                .map(|child| editor.panel.row(child, cx))
                .collect()
        },
    ),
    Value::text("site.page", "That page's path.", |editor, cx| editor.panel.page(cx).path),
    Value::text("site.page-title", "The same as the player reads it.", |editor, cx| {
        title(&editor.panel.page(cx).path, cx)
    }),
    Value::text("site.page-above", "The path of the page that holds it.", |editor, cx| {
        above(&editor.panel.page(cx).path).to_owned()
    }),
    Value::text("site.page-about", "What the reference says of it.", |editor, cx| {
        editor.panel.page(cx).field.doc.to_owned()
    }),
    Value::bool("site.page-is-list", "Whether items can be added to it.", |editor, cx| {
        matches!(editor.panel.page(cx).field.shape, Shape::List(_))
    }),
];

impl Panel {
    /// Where the page has gone from the level, it is the nearest above that has not.
    fn page<'a>(&self, cx: &Context<'a>) -> Property<'a> {
        let mut path = self.page.as_str();
        loop {
            match Property::at(path, cx.level) {
                Some(page) if page.has_page() => return page,
                _ => path = above(path),
            }
        }
    }

    fn row(&self, property: &Property, cx: &Context) -> Vec<Datum> {
        let text = property.text();
        let typing = self
            .typing
            .as_ref()
            .filter(|typing| typing.path == property.path && typing.held == text);
        let control = match property.field.shape {
            Shape::Bool => "switch",
            _ if text.is_some() => "text",
            _ if property.has_page() => "page",
            _ => "add",
        };
        let shown =
            typing.map(|typing| typing.text.clone()).or(text).unwrap_or_else(|| property.summary());
        vec![
            Datum::text(&property.path),
            Datum::text(label(property)),
            Datum::text(property.field.doc),
            Datum::text(control),
            Datum::text(shown),
            Datum::text(property.default_text()),
            Datum::Bool(property.is_on()),
            Datum::Bool(property.has_page()),
            Datum::Bool(!choices(property, cx).is_empty()),
            Datum::Bool(property.value.is_some() && !property.field.required),
            Datum::text(typing.map_or("", |typing| &typing.fault)),
        ]
    }

    /// What was typed and could not be used is not dropped in silence.
    pub(super) fn end_typing(&mut self, outbox: &mut Outbox) {
        if let Some(typing) = self.typing.take().filter(|typing| !typing.fault.is_empty()) {
            outbox.say_why("site-refused", typing.fault);
        }
    }

    pub(super) fn open(&mut self, path: String, outbox: &mut Outbox) {
        self.end_typing(outbox);
        self.page = path;
    }
}

/// Vehicles go by their letters, other records by their numbers, and joints by their indices.
fn label(property: &Property) -> String {
    match property.name().parse::<usize>() {
        Ok(index) if property.field.key == "traffic" => skewback_rules::vehicle_letter(index),
        Ok(index) if matches!(property.field.shape, Shape::Record(..)) => (index + 1).to_string(),
        _ => property.name().to_owned(),
    }
}

fn title(path: &str, cx: &Context) -> String {
    let paths = std::iter::successors(Some(path), |path| Some(above(path)))
        .take_while(|path| !path.is_empty());
    let mut labels: Vec<String> =
        paths.filter_map(|path| Some(label(&Property::at(path, cx.level)?))).collect();
    labels.reverse();
    labels.join(" › ")
}

fn above(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(holder, _)| holder)
}

impl LevelEditor {
    /// Each keystroke that leaves a usable value is saved, and a run of them is one edit.
    pub(super) fn type_into(
        &mut self,
        path: String,
        text: String,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        let (Some(property), Some(file)) = (Property::at(&path, cx.level), &mut self.file) else {
            return;
        };
        let mut held = property.text();
        if held.is_none() {
            return;
        }
        if self.panel.typing.as_ref().is_none_or(|typing| typing.path != path) {
            self.panel.end_typing(outbox);
            file.end_run();
        }
        let group = cx.catalog().group_separator();
        let edited = file.edit_in_run(cx, |draft| match property.to_toml(&text, group) {
            Some(value) => draft.set(&path, &value),
            None => draft.remove(&path),
        });
        let mut fault = String::new();
        match edited {
            Err(EditError::Refused(reason)) => fault = reason,
            Err(_) => {}
            Ok(edited) => {
                held = Property::at(&path, &edited.level).and_then(|property| property.text());
                adopt(Ok(edited), outbox);
            }
        }
        self.panel.typing = Some(Typing { path, text, held, fault });
    }

    /// Adds an item to a list, or a record that is not there, and goes to its page if it has one.
    pub(super) fn append(&mut self, path: &str, cx: &Context, outbox: &mut Outbox) {
        let Some(property) = Property::at(path, cx.level) else { return };
        let value = starter(&property, cx);
        let count = items(property.value).len();
        match property.field.shape {
            // It renumbers the anchors.
            Shape::List(_) if path == "joints" => {
                let highest = cx
                    .level
                    .rules
                    .joints
                    .iter()
                    .map(|joint| joint.at)
                    .max_by(|a, b| a.y.total_cmp(&b.y));
                let place = highest.unwrap_or_default() + Vec2::new(0.0, 1.0);
                self.edit(cx, outbox, |draft| {
                    handles::add(Kind::Joint, place, "", draft, cx.level).map(drop)
                });
            }
            Shape::List(_) => {
                self.edit(cx, outbox, |draft| draft.insert(path, count, &value));
                self.panel.open(format!("{path}/{count}"), outbox);
            }
            Shape::Record(..) if property.value.is_none() => {
                self.edit(cx, outbox, |draft| draft.set(path, &value));
                self.panel.open(path.to_owned(), outbox);
            }
            _ => {}
        }
    }

    /// A joint takes its number out of every list that names it.
    pub(super) fn unset(&mut self, path: &str, cx: &Context, outbox: &mut Outbox) {
        self.panel.typing = None;
        let mut joints = handles(cx.level)
            .into_iter()
            .filter(|handle| matches!(handle.kind, Kind::Joint | Kind::Anchor));
        match joints.find(|joint| joint.path == path) {
            Some(joint) => self.edit(cx, outbox, |draft| joint.remove(draft)),
            None => self.edit(cx, outbox, |draft| draft.remove(path)),
        }
    }

    pub(super) fn choose_next(&mut self, path: &str, cx: &Context, outbox: &mut Outbox) {
        let Some(property) = Property::at(path, cx.level) else { return };
        let now =
            property.value.and_then(|value| value.as_text()).unwrap_or(property.default_text());
        let choices = choices(&property, cx);
        let following =
            choices.iter().position(|&choice| choice == now).map_or(0, |index| index + 1);
        if let Some(next) = choices.get(following).or(choices.first()) {
            self.panel.typing = None;
            self.edit(cx, outbox, |draft| draft.set(path, &quoted(next)));
        }
    }
}
