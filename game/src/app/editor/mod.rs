//! The building tools. Pointer and keyboard both come down to an aim, a press and a release, and out comes an action.

mod aim;
mod selection;

use super::Game;
use crate::features::common::ModeName;
use skewback_paint::Point;
use skewback_physics::Vec2;
use skewback_rules::{Action, End, Member, Refusal};
use std::collections::BTreeSet;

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
    /// Where the pointer went down, while it is held.
    pressed_at: Option<Point>,
    /// Where the gesture began, and for an arc where its chord ends.
    origin: Option<End>,
    chord: Option<End>,
    /// The press under way is what began the gesture.
    is_beginning: bool,
    /// The last gesture was an arc, so another material is likely wanted for straight members.
    pub(super) has_laid_arc: bool,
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
        (self.origin, self.chord, self.pressed_at) = (None, None, None);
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
        self.pressed_at.is_some()
    }
}

impl Game {
    pub(super) fn update_editor(&mut self) {
        let is_building = matches!(self.mode(), ModeName::Build | ModeName::Result);
        self.rest.editor.aim = is_building.then(|| self.find_aim()).flatten();
        self.rest.editor.pointed =
            (self.mode() == ModeName::Build).then(|| self.find_pointed()).flatten();
        if matches!(self.rest.editor.tool, Tool::Erase | Tool::Change)
            && self.rest.editor.pressed_at.is_some()
        {
            self.rest.editor.selection.extend(self.rest.editor.pointed);
        }
        self.rest.editor.ghost =
            (self.mode() == ModeName::Build).then(|| self.find_ghost()).flatten();
    }

    fn find_ghost(&self) -> Option<Ghost> {
        let (level, editor) = (&self.stage.level.rules, &self.rest.editor);
        let to = editor.aim.and_then(|aim| level.place(aim)).or(self.raw_aim())?;
        let from = editor.origin.map_or(Some(to), |origin| level.place(origin))?;
        let line = [from, editor.chord.and_then(|chord| level.place(chord)).unwrap_or(to)];
        if let Some(action) = self.proposal() {
            return Some(Ghost {
                line,
                change: self.stage.session.design().preview(level, &action),
            });
        }
        // Between given joints there is nothing to propose, but the length can still be judged.
        let material = level
            .material(&self.rest.material)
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
        !self.stage.level.rules.free
            && self.rest.editor.tool == Tool::Draw
            && self.rest.editor.origin.is_some()
            && self.rest.editor.aim.is_none()
    }

    /// The action that would finish the gesture at the aim.
    fn proposal(&self) -> Option<Action> {
        let (editor, material) = (&self.rest.editor, self.rest.material.clone());
        if editor.tool == Tool::Paste {
            return Some(
                self.pasted(self.stage.level.rules.place(editor.aim?).or(self.raw_aim())?),
            );
        }
        let origin = editor.origin?;
        if let Some(chord) = editor.chord {
            let ([a, b], at) = (self.stage.level.rules.places([origin, chord])?, self.raw_aim()?);
            let step =
                if self.stage.pointer.is_free_hand { 0.01 } else { self.stage.level.grid / 2.0 };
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
                if self.stage.session.design().members().any(|member| {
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

    pub(super) fn drag(&mut self, before: Option<Point>) {
        // A quick sweep must not jump over members.
        if let (Some(from), Some(to), Some(_), Tool::Erase | Tool::Change) = (
            before,
            self.stage.pointer.position,
            self.rest.editor.pressed_at,
            self.rest.editor.tool,
        ) {
            let swept = self.members_across([from, to].map(|end| self.stage.camera.to_world(end)));
            self.rest.editor.selection.extend(swept);
        }
        self.notice_drag();
    }

    /// Where a gesture of the present tool would begin.
    fn beginning(&self) -> Option<End> {
        match self.rest.editor.tool {
            Tool::Draw | Tool::Arc => {
                self.rest.editor.aim.filter(|_| !self.rest.material.is_empty())
            }
            Tool::Move => self.rest.editor.aim.filter(|&aim| self.geometry().has_joint(aim)),
            Tool::Select => self.raw_aim().map(End::at),
            _ => None,
        }
    }

    pub(super) fn press(&mut self) -> Option<String> {
        self.update_editor();
        // After a test, only taking hold of a joint goes straight back to building.
        let holds_joint = self.rest.editor.aim.is_some_and(|aim| self.geometry().has_joint(aim));
        let is_building =
            self.mode() == ModeName::Build || (self.mode() == ModeName::Result && holds_joint);
        let has_use = self.rest.editor.chord.is_some()
            || self.beginning().is_some()
            || matches!(self.rest.editor.tool, Tool::Erase | Tool::Change | Tool::Paste);
        if !is_building
            || !(has_use || (self.rest.editor.origin.is_some() && self.rest.editor.aim.is_some()))
        {
            self.cancel_gesture();
            self.stage.pointer.is_panning = true;
            return None;
        }
        (self.rest.editor.pressed_at, self.rest.editor.is_beginning) =
            (self.stage.pointer.position, self.rest.editor.origin.is_none());
        self.rest.editor.origin = self.rest.editor.origin.or(self.beginning());
        (self.mode() == ModeName::Result).then(|| "stop".to_owned())
    }

    pub(super) fn release(&mut self) -> Option<String> {
        self.stage.pointer.is_panning = false;
        let pressed_at = self.rest.editor.pressed_at.take()?;
        let is_drag = self.stage.pointer.position.is_none_or(|pointer| {
            (pointer - pressed_at).length() > self.theme().number("pick-radius") / 3.0
        });
        if self.rest.editor.tool == Tool::Select && !is_drag {
            self.rest.editor.origin = None;
            self.toggle_pointed();
            return None;
        }
        let is_armed = self.rest.editor.is_beginning
            && self.rest.editor.origin.is_some()
            && (!is_drag || self.rest.editor.aim == self.rest.editor.origin);
        if is_armed { None } else { self.finish(!is_drag) }
    }

    /// A drag starts afresh from the joint that it is pressed on, even if a click has armed another.
    pub(super) fn notice_drag(&mut self) {
        let (Some(from), Some(to)) = (self.rest.editor.pressed_at, self.stage.pointer.position)
        else {
            return;
        };
        if self.rest.editor.tool == Tool::Draw
            && !self.rest.editor.is_beginning
            && (to - from).length() > self.theme().number("pick-radius")
        {
            (self.rest.editor.origin, self.stage.pointer.position) = (None, Some(from));
            (self.rest.editor.origin, self.stage.pointer.position, self.rest.editor.is_beginning) =
                (self.find_aim(), Some(to), true);
        }
    }

    /// The keyboard's click.
    pub(super) fn pick(&mut self) -> Option<String> {
        if self.raw_aim().is_none() {
            self.move_cursor(Default::default());
            return None;
        }
        if self.is_editing_level() {
            self.with_level_editor(crate::features::level_editor::LevelEditor::pick);
            return None;
        }
        if let (None, Some(beginning)) = (self.rest.editor.origin, self.beginning()) {
            self.rest.editor.origin = Some(beginning);
            return None;
        }
        self.finish(true)
    }

    /// With `goes_on`, the next member starts where this one ends.
    fn finish(&mut self, goes_on: bool) -> Option<String> {
        let (action, aim) = (self.proposal(), self.rest.editor.aim);
        match self.rest.editor.tool {
            Tool::Erase | Tool::Change => {
                return self.use_on_swept().map(|action| action.to_string());
            }
            Tool::Select => self.select_box(),
            Tool::Arc if self.rest.editor.chord.is_none() && action.is_some() => {
                self.rest.editor.chord = aim;
                return None;
            }
            _ => {}
        }
        if self.is_loose() {
            self.say("ghost-loose", &[]);
        }
        self.rest.editor.has_laid_arc = self.rest.editor.chord.is_some();
        let is_refused = self.rest.editor.ghost.as_ref().is_some_and(|ghost| ghost.change.is_err());
        let next = if is_refused { self.rest.editor.origin } else { aim };
        (self.rest.editor.origin, self.rest.editor.chord) = (
            next.filter(|_| goes_on && action.is_some() && self.rest.editor.tool == Tool::Draw),
            None,
        );
        action.map(|action| action.to_string())
    }
}
