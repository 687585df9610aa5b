//! The widgets as a tree for screen readers, through AccessKit.

use super::Ui;
use super::edit::MAX_TEXT_BYTES;
use crate::Model;
use crate::document::WidgetKind;
use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TextPosition, TextSelection,
    TreeId, TreeInfo, TreeUpdate,
};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The ids of widgets are odd, and those of their texts are even, but none is this.
const WINDOW: NodeId = NodeId(0);

impl Ui {
    /// The whole tree for a screen reader, under a window with this `title`. `scale` is device
    /// pixels to a logical pixel.
    pub fn access_tree(&self, title: &str, scale: f32, model: &dyn Model) -> TreeUpdate {
        let roots: Vec<NodeId> = (0..self.widgets.len())
            .filter(|&index| self.widgets[index].parent.is_none())
            .map(|index| self.access_id(index))
            .collect();
        let mut window = Node::new(Role::Window);
        window.set_label(title);
        window.set_children(roots);

        let mut nodes = Vec::with_capacity(self.widgets.len() + 1);
        nodes.push((WINDOW, window));
        for index in 0..self.widgets.len() {
            let mut node = self.access_node(index, scale, model);
            if self.node(index).kind == WidgetKind::Input {
                nodes.push(self.text_run(index, &mut node));
            }
            nodes.push((self.access_id(index), node));
        }
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: self.focused_widget().map_or(WINDOW, |focus| self.access_id(focus)),
        }
    }

    /// Carries out a screen reader's request, if it is for a control that can take input.
    pub(super) fn access_request(
        &mut self,
        request: &ActionRequest,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) {
        let target = self.reachable().find(|&index| self.access_id(index) == request.target_node);
        let Some(index) = target else { return };
        if !self.widgets[index].enabled || !self.access_actions(index).contains(&request.action) {
            return;
        }
        let value = self.widgets[index].value.number();
        let step = self.widgets[index].range.step;
        match request.action {
            Action::Focus => {
                self.using_keyboard = true;
                self.focus_on(index);
            }
            Action::Click => {
                actions.extend(self.press_actions(index, model));
                actions.extend(self.finish_actions(index, model));
            }
            Action::Increment => actions.extend(self.slider_actions(index, value + step, model)),
            Action::Decrement => actions.extend(self.slider_actions(index, value - step, model)),
            Action::SetValue => match &request.data {
                Some(ActionData::NumericValue(wanted)) => {
                    actions.extend(self.slider_actions(index, *wanted, model));
                }
                Some(ActionData::Value(text)) => {
                    let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
                    actions.extend(self.value_actions(index, model, text));
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// Gives an input its text letter by letter, in which a screen reader follows the caret.
    fn text_run(&self, index: usize, input: &mut Node) -> (NodeId, Node) {
        let id = NodeId(self.access_id(index).0.wrapping_add(1).max(2));
        let text = self.widgets[index].value.to_string();
        let mut run = Node::new(Role::TextRun);
        run.set_character_lengths(
            text.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<_>>(),
        );
        if let Some(bounds) = input.bounds() {
            run.set_bounds(bounds);
        }
        if self.focused_widget() == Some(index) {
            let [anchor, focus] = self.cursor.ends(&text).map(|offset| TextPosition {
                node: id,
                character_index: text[..offset].chars().count(),
            });
            input.set_text_selection(TextSelection { anchor, focus });
        }
        run.set_value(text);
        input.push_child(id);
        (id, run)
    }

    /// It comes from the widget's id, so that it is the same from one update to the next.
    fn access_id(&self, index: usize) -> NodeId {
        let mut hasher = DefaultHasher::new();
        self.widgets[index].id.hash(&mut hasher);
        NodeId(hasher.finish() | 1)
    }

    fn access_node(&self, index: usize, scale: f32, model: &dyn Model) -> Node {
        let widget = &self.widgets[index];
        let node = self.node(index);
        let mut access = Node::new(self.access_role(index));
        access.set_bounds(accesskit::Rect {
            x0: f64::from(widget.screen_rect().min.x * scale),
            y0: f64::from(widget.screen_rect().min.y * scale),
            x1: f64::from(widget.screen_rect().max.x * scale),
            y1: f64::from(widget.screen_rect().max.y * scale),
        });
        let children: Vec<NodeId> =
            widget.children.iter().map(|&child| self.access_id(child)).collect();
        access.set_children(children);
        self.set_access_label(&mut access, index, model);
        self.set_access_value(&mut access, index);
        for &action in self.access_actions(index) {
            access.add_action(action);
        }
        if let Some(key) = self.shortcut_name(index, model) {
            access.set_keyboard_shortcut(key);
        }
        if node.announce {
            access.set_live(Live::Polite);
        }
        if node.modal {
            access.set_modal();
        }
        if !widget.enabled {
            access.set_disabled();
        }
        access
    }

    fn access_role(&self, index: usize) -> Role {
        let node = self.node(index);
        if node.is_window {
            return Role::Dialog;
        }
        match node.kind {
            WidgetKind::Toggle => Role::Switch,
            WidgetKind::Slider => Role::Slider,
            WidgetKind::Input => Role::TextInput,
            _ if node.is_control() => Role::Button,
            WidgetKind::Label => Role::Label,
            WidgetKind::Bar => Role::ProgressIndicator,
            WidgetKind::Icon | WidgetKind::Graph | WidgetKind::Slot if node.tooltip.is_some() => {
                Role::Image
            }
            _ if node.scrolls => Role::ScrollView,
            _ => Role::GenericContainer,
        }
    }

    /// A tooltip describes a widget that has text, and names one that has none.
    fn set_access_label(&self, access: &mut Node, index: usize, model: &dyn Model) {
        let text = match access.role() {
            Role::Dialog => {
                self.texts(index).first().map(|title| title.to_string()).unwrap_or_default()
            }
            Role::GenericContainer | Role::ScrollView => String::new(),
            _ => self.texts(index).join(", "),
        };
        // AccessKit takes the text of a label as its value.
        if access.role() == Role::Label {
            access.set_value(text);
            return;
        }
        match self.tooltip_text(index, model) {
            Some(tooltip) if text.is_empty() => access.set_label(&*tooltip),
            Some(tooltip) => {
                access.set_label(text);
                access.set_description(&*tooltip);
            }
            None => access.set_label(text),
        }
    }

    fn set_access_value(&self, access: &mut Node, index: usize) {
        let widget = &self.widgets[index];
        let node = self.node(index);
        let is_selectable = node.is_control() && node.selected.is_some();
        match node.kind {
            WidgetKind::Slider | WidgetKind::Bar => {
                access.set_numeric_value(widget.value.number());
                access.set_min_numeric_value(widget.range.min);
                access.set_max_numeric_value(widget.range.max);
            }
            WidgetKind::Input => access.set_value(widget.value.to_string()),
            kind if kind == WidgetKind::Toggle || is_selectable => {
                access.set_toggled(widget.selected.into())
            }
            _ => {}
        }
    }

    fn access_actions(&self, index: usize) -> &'static [Action] {
        let node = self.node(index);
        match node.kind {
            WidgetKind::Slider => {
                &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue]
            }
            WidgetKind::Input => &[Action::Focus, Action::SetValue],
            _ if node.is_control() => &[Action::Focus, Action::Click],
            _ => &[],
        }
    }
}
