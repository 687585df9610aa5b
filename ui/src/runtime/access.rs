//! The widgets as a tree for screen readers, through AccessKit.

use super::Ui;
use crate::Model;
use crate::document::Kind;
use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate,
};
use std::hash::{DefaultHasher, Hash, Hasher};

const WINDOW: NodeId = NodeId(0);

impl Ui {
    /// From the widget's id, so that it is the same from one update to the next.
    fn access_id(&self, index: usize) -> NodeId {
        let mut hasher = DefaultHasher::new();
        self.widgets[index].id.hash(&mut hasher);
        NodeId(hasher.finish() | 1)
    }

    /// `scale` is device pixels to a logical pixel.
    pub fn access_tree(&self, title: &str, scale: f32, model: &dyn Model) -> TreeUpdate {
        let mut window = Node::new(Role::Window);
        window.set_label(title);
        window.set_children(Vec::from_iter(
            (0..self.widgets.len())
                .filter(|&index| self.widgets[index].parent.is_none())
                .map(|index| self.access_id(index)),
        ));
        let nodes = (0..self.widgets.len())
            .map(|index| (self.access_id(index), self.access_node(index, scale, model)));
        TreeUpdate {
            nodes: [(WINDOW, window)].into_iter().chain(nodes).collect(),
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: self.focused_widget().map_or(WINDOW, |focus| self.access_id(focus)),
        }
    }

    fn access_node(&self, index: usize, scale: f32, model: &dyn Model) -> Node {
        let (widget, node) = (&self.widgets[index], self.node(index));
        let role = match node.kind {
            _ if node.is_window => Role::Dialog,
            Kind::Toggle => Role::Switch,
            Kind::Slider => Role::Slider,
            Kind::Input => Role::TextInput,
            _ if node.is_control() => Role::Button,
            Kind::Label => Role::Label,
            Kind::Bar => Role::ProgressIndicator,
            Kind::Icon | Kind::Graph | Kind::Slot if node.tooltip.is_some() => Role::Image,
            _ if node.scrolls => Role::ScrollView,
            _ => Role::GenericContainer,
        };
        let mut access = Node::new(role);
        let [x0, y0, x1, y1] =
            [widget.rect.min.x, widget.rect.min.y, widget.rect.max.x, widget.rect.max.y]
                .map(|edge| f64::from(edge * scale));
        access.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        access.set_children(Vec::from_iter(
            widget.children.iter().map(|&child| self.access_id(child)),
        ));
        let words = match role {
            Role::Dialog => {
                self.texts(index).first().map(|title| title.to_string()).unwrap_or_default()
            }
            Role::GenericContainer | Role::ScrollView => String::new(),
            _ => self.texts(index).join(", "),
        };
        match self.tooltip_text(index, model) {
            _ if role == Role::Label => access.set_value(words),
            Some(tooltip) if words.is_empty() => access.set_label(&*tooltip),
            tooltip => {
                access.set_label(words);
                tooltip.into_iter().for_each(|tooltip| access.set_description(&*tooltip));
            }
        }
        match node.kind {
            Kind::Slider | Kind::Bar => {
                access.set_numeric_value(widget.value.number());
                access.set_min_numeric_value(node.range[0]);
                access.set_max_numeric_value(node.range[1]);
            }
            Kind::Input => access.set_value(widget.value.to_string()),
            _ if node.kind == Kind::Toggle || (node.is_control() && node.selected.is_some()) => {
                access.set_toggled(widget.selected.into())
            }
            _ => {}
        }
        let actions: &[Action] = match node.kind {
            _ if !node.is_control() => &[],
            Kind::Slider => {
                &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue]
            }
            Kind::Input => &[Action::Focus, Action::SetValue],
            _ => &[Action::Focus, Action::Click],
        };
        actions.iter().for_each(|&action| access.add_action(action));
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

    pub(super) fn access_request(
        &mut self,
        request: &ActionRequest,
        model: &dyn Model,
        actions: &mut Vec<String>,
    ) {
        let target = (self.modal().unwrap_or(0)..self.widgets.len())
            .find(|&index| self.access_id(index) == request.target_node);
        let Some(index) =
            target.filter(|&index| self.widgets[index].enabled && self.node(index).is_control())
        else {
            return;
        };
        let (value, step) = (self.widgets[index].value.number(), self.node(index).range[2]);
        match (request.action, &request.data) {
            (Action::Focus, _) => {
                self.using_keyboard = true;
                self.focus_on(index);
            }
            (Action::Click, _) => actions.extend(
                [self.press_actions(index, model), self.release_actions(index, model)].concat(),
            ),
            (Action::Increment, _) => {
                actions.extend(self.slider_actions(index, value + step, model))
            }
            (Action::Decrement, _) => {
                actions.extend(self.slider_actions(index, value - step, model))
            }
            (Action::SetValue, Some(ActionData::NumericValue(wanted))) => {
                actions.extend(self.slider_actions(index, *wanted, model))
            }
            (Action::SetValue, Some(ActionData::Value(text))) => {
                actions.extend(self.value_actions(index, model, text))
            }
            _ => {}
        }
    }
}
