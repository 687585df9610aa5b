//! The building tools. Pointer and keyboard both come down to an aim, a press and a release, and out comes an action.

mod aim;
mod selection;

use super::Game;
use crate::features::common::ModeName;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Member, Refusal};
use std::collections::BTreeSet;

pub(super) use aim::{may_reach, nearest};
pub(super) use selection::Copied;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Draw,
    Arc,
    Move,
    Erase,
    Change,
    Select,
    Paste,
}

impl Tool {
    pub(super) const ALL: [(Self, &str); 7] = [
        (Self::Draw, "draw"),
        (Self::Arc, "arc"),
        (Self::Move, "move"),
        (Self::Erase, "erase"),
        (Self::Change, "change"),
        (Self::Select, "select"),
        (Self::Paste, "paste"),
    ];
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Editor {
    pub(crate) tool: Tool,
    /// While it is over the scene.
    pub(super) pointer: Option<Point>,
    /// Where the keyboard is, in metres.
    pub(crate) cursor: Option<Vec2>,
    /// Where the pointer went down, while it is held.
    pressed_at: Option<Point>,
    /// Where the gesture began, and for an arc where its chord ends.
    origin: Option<End>,
    chord: Option<End>,
    /// The press under way is what began the gesture.
    is_beginning: bool,
    /// The last gesture was an arc, so another material is likely wanted for straight members.
    pub(super) has_laid_arc: bool,
    pub(super) panning: bool,
    pub(super) unsnapped: bool,
    pub(crate) selection: BTreeSet<[End; 2]>,
    /// These three are worked out afresh after every change.
    pub(crate) aim: Option<End>,
    pub(crate) pointed: Option<[End; 2]>,
    pub(crate) ghost: Option<Ghost>,
}

/// What finishing the gesture now would do.
#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub(crate) line: [Vec2; 2],
    /// The members that it would add and take away.
    pub(crate) change: Result<[Vec<Member>; 2], Refusal>,
}

impl Ghost {
    pub(super) fn cost(&self) -> f64 {
        let sum = |members: &Vec<Member>| {
            members.iter().map(|member| f64::from(member.cost)).sum::<f64>()
        };
        self.change.as_ref().map_or(0.0, |[added, removed]| sum(added) - sum(removed))
    }
}

impl Editor {
    /// Drops the gesture under way, and returns whether there was one.
    pub(super) fn cancel(&mut self) -> bool {
        let was_busy = self.origin.is_some() || self.tool == Tool::Paste;
        if self.tool == Tool::Paste {
            self.tool = Tool::Select;
        } else if self.tool != Tool::Select {
            self.selection.clear();
        }
        (self.origin, self.chord, self.pressed_at, self.panning) = (None, None, None, false);
        was_busy
    }

    pub(super) fn choose(&mut self, tool: Tool) {
        self.cancel();
        self.selection.retain(|_| tool == Tool::Select);
        (self.tool, self.has_laid_arc) = (tool, false);
    }

    pub(crate) fn origin(&self) -> Option<End> {
        self.origin
    }

    pub(super) fn is_held(&self) -> bool {
        self.pressed_at.is_some() || self.panning
    }
}

impl Game {
    pub(super) fn update_editor(&mut self) {
        let is_building = matches!(self.mode(), ModeName::Build | ModeName::Result);
        self.editor.aim = is_building.then(|| self.find_aim()).flatten();
        self.editor.pointed =
            (self.mode() == ModeName::Build).then(|| self.find_pointed()).flatten();
        if matches!(self.editor.tool, Tool::Erase | Tool::Change)
            && self.editor.pressed_at.is_some()
        {
            self.editor.selection.extend(self.editor.pointed);
        }
        self.editor.ghost = (self.mode() == ModeName::Build).then(|| self.find_ghost()).flatten();
    }

    fn find_ghost(&self) -> Option<Ghost> {
        let (level, editor) = (&self.level.rules, &self.editor);
        let to = editor.aim.and_then(|aim| level.place(aim)).or(self.raw_aim())?;
        let from = editor.origin.map_or(Some(to), |origin| level.place(origin))?;
        let line = [from, editor.chord.and_then(|chord| level.place(chord)).unwrap_or(to)];
        if let Some(action) = self.proposal() {
            return Some(Ghost { line, change: self.session.design().preview(level, &action) });
        }
        // Between given joints there is nothing to propose, but the length can still be judged.
        let material = level
            .material(&self.material)
            .filter(|_| editor.tool == Tool::Draw && editor.aim.is_none() && from != to)?;
        let (length, longest) = ((to - from).length(), material.longest);
        Some(Ghost {
            line,
            change: if length > longest {
                Err(Refusal::TooLong { length, longest })
            } else {
                Ok(Default::default())
            },
        })
    }

    /// A member is being drawn toward no joint, where joints are given.
    pub(super) fn is_loose(&self) -> bool {
        !self.level.rules.free
            && self.editor.tool == Tool::Draw
            && self.editor.origin.is_some()
            && self.editor.aim.is_none()
    }

    /// The action that would finish the gesture at the aim.
    fn proposal(&self) -> Option<Action> {
        let (editor, material) = (&self.editor, self.material.clone());
        if editor.tool == Tool::Paste {
            return Some(self.pasted(self.level.rules.place(editor.aim?).or(self.raw_aim())?));
        }
        let origin = editor.origin?;
        if let Some(chord) = editor.chord {
            let ([a, b], at) = (self.level.rules.places([origin, chord])?, self.raw_aim()?);
            let step = if editor.unsnapped { 0.01 } else { self.level.grid / 2.0 };
            let rise = ((at.y - (a.y + b.y) / 2.0) / step).round() * step;
            return Some(Action::Arc {
                material,
                ends: [origin, chord],
                rise: (rise * 1e3).round() / 1e3,
                pieces: None,
            });
        }
        let ends = [origin, editor.aim.filter(|&aim| aim != origin)?];
        match editor.tool {
            // Drawing over a member of another material is asking for this one in its place.
            Tool::Draw
                if self.session.design().members().any(|member| {
                    member.ends == [ends[0].min(ends[1]), ends[0].max(ends[1])]
                        && *member.material != *material
                }) =>
            {
                Some(Action::Change { material, ends })
            }
            Tool::Draw | Tool::Arc => Some(Action::Add { material, ends }),
            Tool::Move => Some(Action::Move(ends)),
            _ => None,
        }
    }

    /// `pointer` is nothing while the UI has it.
    pub(super) fn move_pointer(&mut self, pointer: Option<Point>) {
        if let (true, Some(from), Some(to)) = (self.editor.panning, self.editor.pointer, pointer) {
            self.camera.pan(to - from);
        }
        // A quick sweep must not jump over members.
        if let (Some(from), Some(to), Some(_), Tool::Erase | Tool::Change) =
            (self.editor.pointer, pointer, self.editor.pressed_at, self.editor.tool)
        {
            let swept = self.members_across([from, to].map(|end| self.camera.to_world(end)));
            self.editor.selection.extend(swept);
        }
        (self.editor.pointer, self.editor.cursor) = (pointer, None);
    }

    /// Where a gesture of the present tool would begin.
    fn beginning(&self) -> Option<End> {
        match self.editor.tool {
            Tool::Draw | Tool::Arc => self.editor.aim.filter(|_| !self.material.is_empty()),
            Tool::Move => self.editor.aim.filter(|&aim| self.geometry().has_joint(aim)),
            Tool::Select => self.raw_aim().map(End::at),
            _ => None,
        }
    }

    pub(super) fn press(&mut self) -> Option<String> {
        self.editor.cursor = None;
        if self.is_editing_level() {
            return self.press_site();
        }
        self.update_editor();
        // After a test, only taking hold of a joint goes straight back to building.
        let holds_joint = self.editor.aim.is_some_and(|aim| self.geometry().has_joint(aim));
        let is_building =
            self.mode() == ModeName::Build || (self.mode() == ModeName::Result && holds_joint);
        let has_use = self.editor.chord.is_some()
            || self.beginning().is_some()
            || matches!(self.editor.tool, Tool::Erase | Tool::Change | Tool::Paste);
        if !is_building || !(has_use || (self.editor.origin.is_some() && self.editor.aim.is_some()))
        {
            self.editor.cancel();
            self.editor.panning = true;
            return None;
        }
        (self.editor.pressed_at, self.editor.is_beginning) =
            (self.editor.pointer, self.editor.origin.is_none());
        self.editor.origin = self.editor.origin.or(self.beginning());
        (self.mode() == ModeName::Result).then(|| "stop".to_owned())
    }

    pub(super) fn release(&mut self) -> Option<String> {
        if self.is_editing_level() {
            return self.release_site();
        }
        self.editor.panning = false;
        let pressed_at = self.editor.pressed_at.take()?;
        let is_drag = self.editor.pointer.is_none_or(|pointer| {
            (pointer - pressed_at).length() > self.theme().number("pick-radius") / 3.0
        });
        if self.editor.tool == Tool::Select && !is_drag {
            self.editor.origin = None;
            self.toggle_pointed();
            return None;
        }
        let is_armed = self.editor.is_beginning
            && self.editor.origin.is_some()
            && (!is_drag || self.editor.aim == self.editor.origin);
        if is_armed { None } else { self.finish(!is_drag) }
    }

    /// A drag starts afresh from the joint that it is pressed on, even if a click has armed another.
    pub(super) fn notice_drag(&mut self) {
        let (Some(from), Some(to)) = (self.editor.pressed_at, self.editor.pointer) else { return };
        if self.editor.tool == Tool::Draw
            && !self.editor.is_beginning
            && (to - from).length() > self.theme().number("pick-radius")
        {
            (self.editor.origin, self.editor.pointer) = (None, Some(from));
            (self.editor.origin, self.editor.pointer, self.editor.is_beginning) =
                (self.find_aim(), Some(to), true);
        }
    }

    /// The keyboard's click.
    pub(super) fn pick(&mut self) -> Option<String> {
        if self.raw_aim().is_none() {
            self.move_cursor(Point::ZERO, false);
            return None;
        }
        if let Some(workshop) = self.workshop.as_ref().filter(|_| self.is_editing_level()) {
            return if workshop.is_dragging { self.release_site() } else { self.press_site() };
        }
        if let (None, Some(beginning)) = (self.editor.origin, self.beginning()) {
            self.editor.origin = Some(beginning);
            return None;
        }
        self.finish(true)
    }

    /// With `goes_on`, the next member starts where this one ends.
    fn finish(&mut self, goes_on: bool) -> Option<String> {
        let (action, aim) = (self.proposal(), self.editor.aim);
        match self.editor.tool {
            Tool::Erase | Tool::Change => {
                return self.use_on_swept().map(|action| action.to_string());
            }
            Tool::Select => self.select_box(),
            Tool::Arc if self.editor.chord.is_none() && action.is_some() => {
                self.editor.chord = aim;
                return None;
            }
            _ => {}
        }
        if self.is_loose() {
            self.say("ghost-loose", &[]);
        }
        self.editor.has_laid_arc = self.editor.chord.is_some();
        let is_refused = self.editor.ghost.as_ref().is_some_and(|ghost| ghost.change.is_err());
        let next = if is_refused { self.editor.origin } else { aim };
        (self.editor.origin, self.editor.chord) =
            (next.filter(|_| goes_on && action.is_some() && self.editor.tool == Tool::Draw), None);
        action.map(|action| action.to_string())
    }
}
