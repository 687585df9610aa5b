//! The keys of a UI file, as content writes them.

use crate::Datum;
use crate::binding::{Binding, Scope, Template};
use crate::style::{Amount, LookSpec, NamedStyle, Style};
use skewback_files::{At, Data, Map, Read, Report, Shape, Value, record};

/// One, or a list of them.
#[derive(Clone, Debug)]
pub(crate) struct OneOrMany<T> {
    pub(crate) items: Vec<T>,
}

impl<T> OneOrMany<T> {
    pub(crate) fn none() -> Self {
        Self { items: Vec::new() }
    }
}

impl<T: Read> Read for OneOrMany<T> {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        let items = match value.data {
            Data::List(_) => Vec::read(value, report)?,
            _ => vec![T::read(value, report)?],
        };
        Some(Self { items })
    }

    fn shape() -> Shape {
        Shape::Either(vec![T::shape(), Vec::<T>::shape()])
    }
}

impl OneOrMany<At<String>> {
    /// Compiles each as an action, and leaves out the faulty ones.
    pub(crate) fn actions(&self, scope: &Scope, report: &mut Report) -> Vec<Template> {
        self.items.iter().filter_map(|action| Template::action(action, scope, report)).collect()
    }
}

/// Declares a value that is kept as written, to be read later as the given shape.
macro_rules! unread {
    ($(#[$doc:meta])* $name:ident, $shape:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub(crate) struct $name {
            pub(crate) raw: Value,
        }

        impl Read for $name {
            fn read(value: &Value, _: &mut Report) -> Option<Self> {
                Some(Self { raw: value.clone() })
            }

            fn shape() -> Shape {
                $shape
            }
        }
    };
}

unread!(
    /// Widgets are read only once every layer has had its say.
    Widget, NodeSpec::shape()
);
unread!(
    /// A container's list of children.
    Children,
    Shape::List(Box::new(Shape::Either(vec![Shape::Text("id"), NodeSpec::shape()])))
);
unread!(
    /// The options of a choice: a binding to a list, or the options written out.
    Options,
    Shape::Either(vec![Shape::Text("binding"), Vec::<OptionSpec>::shape()])
);
unread!(
    /// A component's parameters, or the values given for them.
    Parameters,
    Shape::Map(Box::new(Shape::Either(vec![Datum::shape(), Vec::<Datum>::shape()])))
);

impl Read for Datum {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match &value.data {
            Data::Bool(value) => Some(Self::Bool(*value)),
            Data::Number(number) => Some(Self::Number(*number)),
            Data::Text(text) => Some(Self::text(text)),
            _ => value.expected("`true`, `false`, a number or text", report),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Bool, Shape::Number, String::shape()])
    }
}

record! {
    pub(crate) struct UiFile as "UI file" {
        /// Widgets by id. One with an `anchor` that nothing holds goes on the screen.
        panel: Map<Widget>,
        /// Windows by id. One is shown after `open:ID`, or while its `visible` is true.
        window: Map<Widget>,
        /// Message boxes by id: modal windows with a `text`, and a `row` of buttons that also close
        /// them.
        message: Map<Widget>,
        /// Changes to widgets by id, or new ones placed with `before`, `after` or `inside`.
        widget: Map<Widget>,
        /// Widgets to be placed many times with `component`. `{name}` stands for one of their
        /// `params`.
        component: Map<Widget>,
        /// Named styles. One named for a kind of widget, like `button`, applies to all of that
        /// kind.
        style: Map<NamedStyle>,
        /// Vector icons, by name.
        icon: Map<IconSpec>,
        /// Content's own values and what they start as. Read one as `state.NAME`.
        state: Map<Datum>,
    }
}

record! {
    pub(crate) struct IconSpec as "Icon" {
        /// SVG path data on a square of 24.
        path: Option<At<String>>,
        /// An image to draw in place of any path.
        image: Option<At<String>>,
        /// It is mirrored for a language that runs from right to left.
        mirrors: bool = false,
        /// The width of the pen that draws the path. At 0 the path is filled.
        stroke: f32 [0, 24] = 0.0,
    }
}

record! {
    pub(crate) struct OptionSpec as "Option of a choice" {
        /// What `{value}` becomes when it is chosen.
        id: At<String>,
        /// Its text.
        name: At<String>,
    }
}

record! {
    /// The keys that shape the tree. They are spent before a widget is compiled.
    pub(crate) struct Placing as "Placing" {
        /// Names a widget written inside its container.
        id: Option<At<String>>,
        /// A container of children side by side. Each is an id, or a widget written in place.
        row: Option<Children>,
        /// A container of children one under another.
        column: Option<Children>,
        /// A container of children in `columns` equal columns.
        grid: Option<Children>,
        /// A container of children one over another, each at its `anchor`.
        stack: Option<Children>,
        /// A column that scrolls. With `each`, only the rows in sight are built, so give them one
        /// height.
        scroll: Option<Children>,
        /// A row of buttons of which one is selected: a list with `id` and `name`, or options
        /// written out.
        choice: Option<Options>,
        /// Be this component. The ids inside it become `THIS-ID.THEIR-ID`.
        component: Option<At<String>>,
        /// Values for the component's parameters.
        with: Option<Parameters>,
        /// On a component: its parameters and their defaults.
        params: Option<Parameters>,
        /// Go just before this widget.
        before: Option<At<String>>,
        /// Go just after this widget.
        after: Option<At<String>>,
        /// Go last in this container.
        inside: Option<At<String>>,
        /// Take it away, with all that it holds.
        remove: bool = false,
        /// A window's heading.
        title: Option<At<String>>,
        /// What a message box says.
        text: Option<At<String>>,
    }
}

impl Placing {
    /// The list of children, if it is any sort of container.
    pub(super) fn children(&self) -> Option<&Children> {
        let lists = [&self.row, &self.column, &self.grid, &self.stack, &self.scroll];
        lists.into_iter().find_map(Option::as_ref)
    }
}

record! {
    pub(crate) struct NodeSpec as "Widget" {
        /// Text: a key in the language files, `"$binding"`, or words of its own with `{binding}` in
        /// them.
        label: Option<At<String>>,
        /// A button with this text.
        button: Option<At<String>>,
        /// A button that sends `action` when pressed and `release` when let go.
        hold: Option<At<String>>,
        /// A switch with this text, on while `selected`. `{value}` in its action is `on` or `off`.
        toggle: Option<At<String>>,
        /// A slider at this number. `{value}` in its action is the new one.
        slider: Option<At<Binding>>,
        /// A bar filled to this number.
        bar: Option<At<Binding>>,
        /// A line of text to edit, with this placeholder. It shows `value`, and sends its action at
        /// each change.
        input: Option<At<String>>,
        /// A line graph of this series, or of how this number has changed.
        graph: Option<At<Binding>>,
        /// How far back the graph of a number goes.
        seconds: f32 [0.5, 3600] = 10.0,
        /// An image, as large as fits. It may be `"$binding"`.
        image: Option<At<String>>,
        /// A picture that the game draws, of whatever `value` names.
        slot: Option<At<String>>,
        /// An icon or an image, alone or before a label's or button's text. It may be `"$binding"`.
        icon: Option<At<String>>,
        /// Bindings for the variables of its text and tooltip.
        args: Map<At<Binding>>,
        /// Shown on pointing or focus, with the key for its action. It also names a control that
        /// has no text.
        tooltip: Option<At<String>>,
        /// What it sends, with `{binding}` filled in. A container with an action is a button.
        action: OneOrMany<At<String>> = OneOrMany::none(),
        /// What a hold-button sends when let go.
        release: OneOrMany<At<String>> = OneOrMany::none(),
        /// What a window sends when it is closed.
        on_close: OneOrMany<At<String>> = OneOrMany::none(),
        /// What an input sends on Enter.
        on_enter: OneOrMany<At<String>> = OneOrMany::none(),
        /// Shown only while this is true.
        visible: Option<At<Binding>>,
        /// It and its children take input only while this is true.
        enabled: Option<At<Binding>>,
        /// Takes the selected look while this is true.
        selected: Option<At<Binding>>,
        /// The present value of a choice, an input or a slot.
        value: Option<At<Binding>>,
        /// The number at the start of a slider, bar or graph, or `"$binding"`. It is 0 if not given.
        min: Option<At<Amount>>,
        /// The same for its end. If not given it is 1 more, or all that the graph of a number needs.
        max: Option<At<Amount>>,
        /// What a slider moves by. A twentieth of its range if not given. The arrows move a
        /// fiftieth at least, but with Shift.
        step: Option<f64> [1e-6, 1e9],
        /// A number at which a bar or graph shows a line.
        mark: Option<At<Binding>>,
        /// A series of shares of a graph's width, at which it shows a ring on that line.
        rings: Option<At<Binding>>,
        /// Repeat the children for each row of this list, whose fields are `item.NAME`.
        each: Option<At<Binding>>,
        /// Keep only the rows for which this is true.
        filter: Option<At<Binding>>,
        /// Named styles, later ones winning.
        style: OneOrMany<At<String>> = OneOrMany::none(),
        /// The look while `selected` is true. A table under `selected` means the same.
        when_selected: Option<LookSpec>,
        /// Sit on this point's `anchor` side, rather than the screen's.
        follow: Option<At<Binding>>,
        /// Higher panels and windows are drawn in front. Panels start at 0 and windows at 10.
        layer: Option<f64>,
        /// A window that takes all input while it is open.
        modal: bool = false,
        /// A modal window that hides all the interface behind it, and does not dim the scene.
        covers: bool = false,
        /// A window with a close button, which Escape closes too.
        closable: bool = false,
        /// It can be dragged about the screen.
        draggable: bool = false,
        /// It moves the least way that leaves the level's joints, a prompt's guide and other panels in
        /// sight.
        gives_way: bool = false,
        /// Whether the camera keeps the level clear of this panel or window. By default it does
        /// where a mod has placed or sized one at an edge, unless that is modal or can be dragged.
        dock: Option<bool>,
        /// In the built-in content: no mod can change, move, restyle, close or cover it.
        locked: bool = false,
        /// A window that starts open.
        open: bool = false,
        /// Any container scrolls when its children are too tall.
        scrolls: bool = false,
        /// The pointer passes through it to the scene, but for the controls that it holds.
        click_through: bool = false,
        /// Screen readers say its text when it appears or changes.
        announce: bool = false,
        /// The keyboard goes here first.
        autofocus: bool = false,
        ..placing: Placing,
        ..own: Style,
    }
}

impl NodeSpec {
    /// Its text, under whichever key its kind has that.
    pub(super) fn text(&self) -> Option<&At<String>> {
        let texts = [&self.label, &self.button, &self.hold, &self.toggle, &self.input];
        texts.into_iter().find_map(Option::as_ref)
    }
}
