//! Which roots are on show, and in what order.

use super::Ui;
use super::widget::holds;
use crate::Model;

impl Ui {
    /// The nodes of those roots, from back to front.
    pub(super) fn shown_roots(&mut self, model: &dyn Model) -> Vec<usize> {
        let interface = self.interface.clone();
        let nodes = &interface.document.nodes;
        let mut roots = Vec::new();
        for &root in &interface.document.roots {
            let node = &nodes[root];
            if !holds(&node.visible, self.context(model, None)) {
                if node.is_window {
                    // A window that the player dismissed comes back when `visible` next turns true.
                    self.ui_state.open_windows.insert(node.id.to_string());
                }
            } else if !node.is_window
                || node.is_locked
                || self.ui_state.open_windows.contains(&*node.id)
            {
                roots.push(root);
            }
        }
        self.note_openings(&roots);
        self.sink_earlier_windows(&mut roots);
        let first = roots.iter().rposition(|&root| nodes[root].covers).unwrap_or(0);
        roots.split_off(first)
    }

    fn note_openings(&mut self, roots: &[usize]) {
        let nodes = roots.iter().map(|&root| &self.interface.document.nodes[root]);
        let mut new: Vec<_> =
            nodes.filter(|node| node.is_window).map(|node| node.id.clone()).collect();
        for batch in &mut self.opened {
            batch.retain(|id| new.contains(id));
            new.retain(|id| !batch.contains(id));
        }
        self.opened.push(new);
        self.opened.retain(|batch| !batch.is_empty());
    }

    /// A plain window that gives no `layer` goes under any modal one that opens after it.
    fn sink_earlier_windows(&self, roots: &mut [usize]) {
        let nodes = &self.document().nodes;
        let opened_at =
            |root: usize| self.opened.iter().position(|batch| batch.contains(&nodes[root].id));
        for index in 0..roots.len() {
            let node = &nodes[roots[index]];
            if !node.is_window || node.modal || node.has_own_layer || node.is_locked {
                continue;
            }
            let is_later_modal =
                |&other: &usize| nodes[other].modal && opened_at(other) > opened_at(roots[index]);
            if let Some(modal) = roots[..index].iter().position(is_later_modal) {
                roots[modal..=index].rotate_right(1);
            }
        }
    }
}
