//! The one door: every command comes through here, and goes on to the feature that owns it.

use super::command::{Command, ParseError};
use super::mode::Mode;
use super::{App, Game};
use crate::features::common::{Device, ModeName, SessionEvent, nearest};
use crate::features::level_editor::LevelEditor;
use crate::features::navigation::{self, CursorMove};
use crate::features::saved_designs;
use crate::view::GameEvent;
use skewback_physics::Vec2;
use skewback_rules::Action;

impl App {
    /// Carries out an action string from a widget, a key or a script.
    pub(crate) fn act(&mut self, action: &str) {
        let materials = &self.game.stage.level.materials;
        match Command::parse(action, |name| materials.get(name).is_some()) {
            Ok(command) => self.execute(command),
            Err(ParseError::BadArgument) => {}
            Err(ParseError::NotAnAction(fault)) => self.game.tell(fault.to_string()),
        }
    }

    pub(crate) fn execute(&mut self, command: Command) {
        let game = &mut self.game;
        if game.stage.pointer.device == Device::Gamepad && command.takes_up_a_tool() {
            self.ui.set_focused(false);
        }
        match command {
            Command::Interface(action) => {
                self.ui.act(&action, game);
                return;
            }
            Command::Rules(Action::Undo) if game.is_editing_level() => {
                game.with_level_editor(LevelEditor::undo)
            }
            Command::Rules(Action::Redo) if game.is_editing_level() => {
                game.with_level_editor(LevelEditor::redo)
            }
            Command::Rules(Action::Run) => game.start_test(),
            Command::Rules(action) => game.apply(&action),
            Command::Pick => game.pick(),
            Command::EndPick if game.is_editing_level() => {
                game.with_level_editor(LevelEditor::release)
            }
            Command::EndPick => {
                game.with_features(|features, cx, outbox| features.build.tools.end_pick(cx, outbox))
            }
            Command::Focus(switch) => self.ui.set_focused(switch.applied_to(self.ui.has_focus())),
            Command::FocusWithin(id) => self.ui.focus_within(&id),
            Command::Controls(command) => game.with_features(|features, cx, outbox| {
                features.controls.execute(command, cx, outbox)
            }),
            Command::PlaySound(id) => game.events.push(GameEvent::Played(id)),
            Command::Quit => {
                let has_unsaved_work = game.save_all().is_some();
                self.wants_to_quit = game.features.status.allows_quit(has_unsaved_work);
            }
            Command::Navigation(command) => game.navigate(command),
            Command::Build(command) => game
                .with_features(|features, cx, outbox| features.build.execute(command, cx, outbox)),
            Command::Campaign(command) => game.with_features(|features, cx, outbox| {
                features.campaign.execute(command, cx, outbox)
            }),
            Command::Daily(command) => game.with_features(|features, cx, outbox| {
                features.daily.execute(command, &mut *self.clipboard, cx, outbox)
            }),
            Command::Engineer(command) => game.with_features(|features, cx, outbox| {
                features.engineer.execute(command, cx, outbox)
            }),
            Command::LevelEditor(command) => {
                game.with_level_editor(|editor, cx, outbox| editor.execute(command, cx, outbox))
            }
            Command::Mods(command) => game
                .with_features(|features, cx, outbox| features.mods.execute(command, cx, outbox)),
            Command::Run(command) => {
                game.with_features(|features, cx, outbox| features.run.execute(command, cx, outbox))
            }
            Command::SavedDesigns(command) => {
                game.with_features(|_, cx, outbox| saved_designs::execute(command, cx, outbox))
            }
            Command::Settings(command) => game.with_features(|features, cx, outbox| {
                features.settings.execute(command, cx, outbox)
            }),
            Command::Sharing(command) => game.with_features(|features, cx, outbox| {
                features.sharing.execute(command, &mut *self.clipboard, cx, outbox)
            }),
            Command::Transport(transport) => {
                if let Some((playback, played)) = game.mode.playing(&mut game.stage.session)
                    && let Some(outcome) = transport.execute(playback, played)
                {
                    game.announce(SessionEvent::TestEnded(Box::new(outcome)));
                }
            }
        }
        // The next command may come before the next frame, and must see what this one did.
        self.game.features.build.tools.update(&self.game.stage.context(&self.game.mode));
        self.follow_interface();
    }
}

impl Game {
    pub(super) fn is_editing_level(&self) -> bool {
        matches!(self.mode, Mode::LevelEditor { .. })
    }

    /// Whether there is anything for a cursor to work on.
    pub(super) fn has_blueprint(&self) -> bool {
        matches!(self.mode(), ModeName::Build | ModeName::LevelEditor)
    }

    /// For a gamepad, at the joint that the traffic comes to first.
    pub(super) fn bring_out_cursor(&mut self) {
        if self.stage.pointer.cursor.is_some() || !self.has_blueprint() {
            return;
        }
        let traffic = self.stage.level.rules.traffic.first();
        let start = traffic.map(|traffic| traffic.start).unwrap_or_default();
        let distances = self.cursor_stops().into_iter().map(|stop| (stop, (stop - start).length()));
        let place = nearest(distances, f64::INFINITY).unwrap_or(start);
        navigation::place_cursor(place, &mut self.stage.camera, &mut self.stage.pointer);
    }

    /// The first pick only brings the cursor out.
    fn pick(&mut self) {
        if self.context().raw_aim().is_none() {
            self.move_cursor(CursorMove::default());
        } else if self.is_editing_level() {
            self.with_level_editor(LevelEditor::pick);
        } else {
            self.with_features(|features, cx, outbox| features.build.tools.pick(cx, outbox));
        }
    }

    fn navigate(&mut self, command: navigation::Command) {
        let stage = &mut self.stage;
        match command {
            navigation::Command::Pan(pixels) => stage.camera.pan(pixels),
            navigation::Command::Zoom { factor, about } => stage.camera.zoom(factor, about),
            navigation::Command::Fit => stage.camera.reset(),
            navigation::Command::Snap(switch) => {
                stage.pointer.is_free_hand = !switch.applied_to(!stage.pointer.is_free_hand)
            }
            navigation::Command::Cursor(movement) => self.move_cursor(movement),
            navigation::Command::Glide(pixels) => {
                let pixels = pixels * navigation::friction(&self.cursor_stops(), &self.context());
                navigation::glide_cursor(pixels, &mut self.stage.camera, &mut self.stage.pointer);
            }
        }
    }

    /// The places that the cursor jumps between.
    fn cursor_stops(&self) -> Vec<Vec2> {
        let cx = self.context();
        if self.is_editing_level() {
            LevelEditor::cursor_stops(&cx)
        } else {
            cx.geometry().joints.iter().map(|joint| joint.place).collect()
        }
    }

    fn move_cursor(&mut self, movement: CursorMove) {
        let cx = self.context();
        let start = self.features.build.tools.origin_place(&cx);
        let place = movement.destination(&self.cursor_stops(), start, &cx);
        navigation::place_cursor(place, &mut self.stage.camera, &mut self.stage.pointer);
    }
}
