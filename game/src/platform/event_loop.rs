//! The event loop: it gives the app the system's events and the time, and decides when to draw.

use super::capture::{self, Capture};
use super::events::InputTranslator;
use super::retry::Retry;
use super::shader_trial::ShaderTrial;
use super::state_file::StateFile;
use super::window::GameWindow;
use super::{association, clipboard, crash, file_dialog, gamepads, placement, system};
use crate::app::{App, Command, Game, Input, PadState};
use crate::features::settings::FrameTime;
use crate::features::sharing::Export;
use skewback_files::Watcher;
use skewback_render::Error;
use skewback_sound::Speaker;
use skewback_ui::Argument;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

/// Where the display sets no pace, frames are still no closer together than this.
const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(4);
/// The longest wait for a change that is known to be coming.
const MAX_WAIT_SECONDS: f32 = 60.0;
/// The physics' share of each frame. A run that needs more slows down, and the window does not.
const PHYSICS_BUDGET: Duration = Duration::from_millis(12);
/// Frames queue up, so one is known to have been drawn only once a few more have been taken.
const TRIAL_FRAMES: u64 = 4;

/// What a window starts from.
pub(crate) struct Launch {
    /// The game to play.
    pub(crate) game: Game,
    /// The folders and files that the content comes from.
    pub(crate) watched: Vec<PathBuf>,
    /// The window's size in logical pixels. With none, it opens as it was left.
    pub(crate) size: Option<[u32; 2]>,
    /// Whether to look for changed files, rather than wait for the system to report them.
    pub(crate) poll: bool,
    /// Begun before the content was loaded.
    pub(crate) shader_trial: ShaderTrial,
    /// A replay, a shared level or a zipped mod to open on.
    pub(crate) replay: Option<PathBuf>,
    /// A file to keep up to date with what is on the screen.
    pub(crate) state_file: Option<PathBuf>,
}

/// What other threads send to the event loop.
pub(super) enum Message {
    /// Something has changed in a content folder.
    FilesChanged,
    /// The desktop's accessibility settings, at the start and when they change.
    Preferences {
        high_contrast: bool,
        reduced_motion: bool,
    },
    /// A screen reader has come, gone or asked for something.
    Accessibility(accesskit_winit::Event),
    Gamepad(PadState),
    FileDialog(file_dialog::Answer),
    /// A file has been double-clicked.
    #[cfg(target_os = "macos")]
    Opened(PathBuf),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event)
    }
}

/// Opens a window, and plays until it is closed. An error is a message for the player.
pub(crate) fn play(launch: Launch) -> Result<(), String> {
    let event_loop = system::event_loop()?;
    let proxy = event_loop.create_proxy();
    let watcher_proxy = proxy.clone();
    let _watcher = Watcher::new(&launch.watched, launch.poll, move || {
        watcher_proxy.send_event(Message::FilesChanged).ok();
    });
    let _subscription = system::follow_preferences(proxy.clone());
    #[cfg(target_os = "macos")]
    super::finder::forward_opened_files(proxy.clone());
    let gamepad_proxy = proxy.clone();
    gamepads::watch(move |state| {
        gamepad_proxy.send_event(Message::Gamepad(state)).ok();
    });

    let mut runner = Runner::new(launch, proxy);
    crash::mention_last_crash(&mut runner.app.game);
    #[cfg(unix)]
    if let Some(writer) = runner.app.game.context().saves.writer() {
        super::signals::save_when_signalled(writer.clone()).map_err(|error| error.to_string())?;
    }
    let ended = match crash::catch_panic(|| event_loop.run_app(&mut runner)) {
        Ok(ended) => ended,
        Err(details) => {
            runner.shader_trial.fail();
            return Err(crash::save_after_panic(&runner.app.game, &details));
        }
    };
    // Whatever has ended the game, such as the display going away, the work is saved first.
    if let Some(message) = runner.app.game.save_all() {
        eprintln!("error: {}", crash::unsaved_in_words(&message));
    }
    ended.map_err(|error| error.to_string())?;
    match runner.fatal_error {
        Some(message) => Err(message),
        None => Ok(()),
    }
}

/// Runs the app for winit.
struct Runner {
    app: App,
    /// In logical pixels.
    initial_size: Option<[u32; 2]>,
    /// One of a size that was asked for is not remembered, and one that is gone cannot be.
    remembers_window: bool,
    proxy: EventLoopProxy<Message>,
    window: Option<GameWindow>,
    translator: InputTranslator,
    /// A gamepad reports to every program at once, and is meant only for the one in front.
    is_in_front: bool,
    has_file_dialog: bool,
    capture: Capture,
    speaker: Speaker,
    state_file: Option<StateFile>,
    /// The moment up to which time has passed in the game.
    last_tick: Instant,
    /// Kept only if another frame is to follow at once, so that idling is not taken for slowness.
    last_frame: Option<ShownFrame>,
    shader_trial: ShaderTrial,
    shown_frames: u64,
    retry: Retry,
    /// After a failed frame, no input brings the next try forward.
    next_try: Instant,
    /// Why the game must end.
    fatal_error: Option<String>,
}

/// A frame whose whole time is known only when the next one begins.
struct ShownFrame {
    began: Instant,
    /// How long it took before drawing.
    simulating: Duration,
    draw_calls: usize,
    refresh: Option<f32>,
}

impl ShownFrame {
    fn time_until(&self, next_began: Instant) -> FrameTime {
        FrameTime {
            whole: (next_began - self.began).as_secs_f32() * 1e3,
            simulating: self.simulating.as_secs_f32() * 1e3,
            draw_calls: self.draw_calls,
            refresh: self.refresh,
        }
    }
}

impl Runner {
    fn new(launch: Launch, proxy: EventLoopProxy<Message>) -> Self {
        let mut app = App::new(launch.game, launch.size.unwrap_or(placement::USUAL_SIZE), 1.0);
        if let Some(path) = launch.replay {
            app.input(Input::Dropped(path));
        }
        let trial = &launch.shader_trial;
        if !trial.left_out.is_empty() {
            let folders: Vec<String> =
                trial.left_out.iter().map(|folder| folder.display().to_string()).collect();
            let file = Argument::Text(trial.record.display().to_string());
            app.game.say(
                "mod-left-out",
                &[("folder", Argument::Text(folders.join(", "))), ("file", file)],
            );
        }
        Self {
            app,
            initial_size: launch.size,
            remembers_window: launch.size.is_none(),
            proxy,
            window: None,
            translator: InputTranslator::default(),
            is_in_front: true,
            has_file_dialog: false,
            capture: Capture::default(),
            speaker: Speaker::open(),
            state_file: launch.state_file.map(StateFile::new),
            last_tick: Instant::now(),
            last_frame: None,
            shader_trial: launch.shader_trial,
            shown_frames: 0,
            retry: Retry::default(),
            next_try: Instant::now(),
            fatal_error: None,
        }
    }

    fn is_animating(&self) -> bool {
        self.app.next_change() == Some(0.0)
    }

    fn request_redraw(&self) {
        if let Some(window) = &self.window {
            window.request_redraw();
        }
    }

    /// Lets the time since the last call pass in the game.
    fn tick(&mut self) {
        let now = Instant::now();
        let elapsed = now - self.last_tick;
        self.last_tick = now;
        let has_time = || now.elapsed() < PHYSICS_BUDGET;
        for cue in self.app.advance_within(elapsed.as_secs_f32(), &has_time) {
            self.speaker.play(cue);
        }
        self.speaker.hold(self.app.held_sounds());
    }

    fn input(&mut self, input: Input) {
        // Time spent idle passes first, so that what the input starts begins at this moment.
        if !self.is_animating() {
            self.tick();
        }
        self.app.input(input);
        self.request_redraw();
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let began = Instant::now();
        if began < self.next_try {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_try));
            return Ok(());
        }
        if let Some(frame) = self.last_frame.take() {
            self.app.game.features.settings.record_frame(frame.time_until(began));
        }
        self.carry_out_export();
        self.capture.work(&mut self.app);
        self.tick();
        let simulating = began.elapsed();

        let Some(window) = &mut self.window else { return Ok(()) };
        let list = self.app.draw();
        let draw_calls = window.present(&list, &mut self.app)?;
        let refresh = window.refresh_milliseconds();
        self.app.spare = Some(list);
        window.update(&mut self.app);
        self.update_state_file();
        if self.app.game.features.mods.audit() {
            self.request_redraw();
        }

        let Some(draw_calls) = draw_calls else {
            let wait = self.retry.after_skip();
            event_loop.set_control_flow(self.wake_after(wait));
            return Ok(());
        };
        self.retry = Retry::default();
        self.shown_frames += 1;
        if self.shown_frames < TRIAL_FRAMES {
            self.request_redraw();
        } else {
            self.shader_trial.pass();
        }
        if self.is_animating() {
            self.last_frame = Some(ShownFrame { began, simulating, draw_calls, refresh });
        }
        event_loop.set_control_flow(self.wake_at_next_change());
        Ok(())
    }

    /// One each frame.
    fn carry_out_export(&mut self) {
        let Some(export) = self.app.game.features.sharing.exports.pop() else { return };
        match export {
            Export::Screenshot(path) => capture::screenshot(path, &mut self.app),
            Export::Film { replay, path } => self.capture.begin(&replay, path, &mut self.app),
            Export::ShowFolder(folder) => system::show_folder(&folder, &mut self.app.game),
            Export::AssociateFiles => match association::associate() {
                Ok(_) => self.app.game.say("associated", &[]),
                Err(cause) => {
                    self.app.game.say("associate-failed", &[("cause", Argument::Text(cause))]);
                }
            },
            Export::ChooseFile { kind, folder } => {
                if let Some(window) = &self.window
                    && !std::mem::replace(&mut self.has_file_dialog, true)
                {
                    file_dialog::open(
                        kind,
                        folder,
                        window.system_window(),
                        &self.app,
                        self.proxy.clone(),
                    );
                }
            }
        }
    }

    fn update_state_file(&mut self) {
        if let Some(file) = &mut self.state_file
            && let Err(message) = file.update(self.app.state().to_string())
        {
            self.fatal_error = Some(message);
        }
    }

    fn wake_at_next_change(&self) -> ControlFlow {
        let Some(seconds) = self.app.next_change() else { return ControlFlow::Wait };
        self.wake_after(Duration::from_secs_f32(seconds.clamp(0.0, MAX_WAIT_SECONDS)))
    }

    /// The wait counts from the last tick.
    fn wake_after(&self, wait: Duration) -> ControlFlow {
        ControlFlow::WaitUntil(self.last_tick + wait.max(MIN_FRAME_INTERVAL))
    }

    fn retry_or_give_up(&mut self, error: &Error) {
        match self.retry.after_failure() {
            Some(wait) => self.next_try = Instant::now() + wait,
            None => {
                self.shader_trial.fail();
                self.fatal_error = Some(error.to_string());
            }
        }
        self.request_redraw();
    }
}

impl ApplicationHandler<Message> for Runner {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_redraw();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        match GameWindow::open(event_loop, self.proxy.clone(), self.initial_size, &mut self.app) {
            Ok(window) => self.window = Some(window),
            Err(message) => self.fatal_error = Some(message),
        }
        self.last_tick = Instant::now();
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        match message {
            Message::FilesChanged => {
                if !self.app.reload() {
                    return;
                }
            }
            Message::Preferences { high_contrast, reduced_motion } => {
                let preferences = &mut self.app.game.features.settings.system;
                preferences.high_contrast = high_contrast;
                preferences.reduced_motion = reduced_motion;
            }
            Message::FileDialog(answer) => {
                self.has_file_dialog = false;
                file_dialog::take(answer, &mut self.app);
            }
            #[cfg(target_os = "macos")]
            Message::Opened(path) => self.input(Input::Dropped(path)),
            Message::Gamepad(_) if !self.is_in_front => return,
            Message::Gamepad(state) => self.input(Input::Gamepad(state)),
            Message::Accessibility(event) => {
                if let accesskit_winit::WindowEvent::ActionRequested(request) = event.window_event {
                    self.input(Input::Ui(skewback_ui::Event::Access(request)));
                }
            }
        }
        self.request_redraw();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        window.observe(&event);
        match event {
            WindowEvent::CloseRequested => {
                self.app.execute(Command::Quit);
                window.request_redraw();
            }
            WindowEvent::Destroyed => {
                self.remembers_window = false;
                self.app.wants_to_quit = true;
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                window.resize_app(&mut self.app);
                window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.redraw(event_loop) {
                    self.retry_or_give_up(&error);
                }
            }
            other => {
                if let WindowEvent::Focused(is_focused) = other {
                    self.is_in_front = is_focused;
                }
                let keymap = self.app.ui.keymap();
                for input in self.translator.translate(other, window.scale_factor(), keymap) {
                    self.input(input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.app.wants_to_quit || self.fatal_error.is_some() {
            if let Some(window) = &self.window
                && std::mem::take(&mut self.remembers_window)
            {
                window.remember(&mut self.app.game);
            }
            event_loop.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS the process ends here, and never comes back from the event loop.
        self.app.game.save_all();
        self.shader_trial.pass();
        self.app.clipboard = clipboard::closed();
        self.window = None;
    }
}
