//! The platform's side of playing: the window, the clock, the folders on disk and the state file.

use super::{capture, crash, events, system};

use crate::app::{App, Command, Game, Input};
use crate::content::{Content, Library};
use crate::features::common::ModeName;
use crate::features::settings::FrameTime;
use crate::features::sharing;
use skewback_files::{Files, Report, Watcher, write_atomically};
use skewback_render::{Error, Screen};
use skewback_sound::Speaker;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, Window, WindowId};

const TITLE: &str = "Skewback";
/// Where the display sets no pace, frames are still no closer together than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Of each frame. A run that needs more slows down, and the window does not.
const PHYSICS_TIME: Duration = Duration::from_millis(12);
const RETRY_FRAME: Duration = Duration::from_millis(50);
/// Failed frames in a row, each on a new device, before the game gives up.
const MOST_FAILURES: u32 = 3;

pub(crate) struct Launch {
    pub(crate) game: Game,
    pub(crate) library: Library,
    /// As read when the content was loaded, with the faults of reading.
    pub(crate) files: (Files, Report),
    pub(crate) size: [u32; 2],
    pub(crate) poll: bool,
    /// A replay file to open on.
    pub(crate) replay: Option<PathBuf>,
    pub(crate) state_file: Option<PathBuf>,
}

pub(super) enum Message {
    FilesChanged,
    Preferences { high_contrast: bool, reduced_motion: bool },
    Access(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Access(event)
    }
}

/// The screen comes before the window, so that it is dropped first.
struct Open {
    screen: Option<Screen>,
    access: accesskit_winit::Adapter,
    window: Arc<Window>,
    /// As last announced. On X11 the window goes on reporting the scale that it was opened with.
    scale: f64,
}

struct Shell {
    app: App,
    library: Library,
    files: (Files, Report),
    size: [u32; 2],
    proxy: EventLoopProxy<Message>,
    open: Option<Open>,
    translator: events::Translator,
    capture: capture::Capture,
    speaker: Speaker,
    last_tick: Instant,
    /// If another is to follow at once: when it began, how long it took before drawing, and its draw calls.
    last_frame: Option<(Instant, Duration, usize)>,
    failures: u32,
    is_editing: bool,
    is_fullscreen: bool,
    /// With what it last held.
    state_file: Option<(PathBuf, String)>,
    fatal: Option<String>,
}

pub(crate) fn play(launch: Launch) -> Result<(), String> {
    let event_loop = system::event_loop()?;
    let proxy = event_loop.create_proxy();
    let _watcher = Watcher::new(&launch.library.paths(), launch.poll, {
        let proxy = proxy.clone();
        move || drop(proxy.send_event(Message::FilesChanged))
    });
    let _preferences = system::follow_preferences(proxy.clone());

    let mut app = App::new(launch.game, launch.size, 1.0);
    app.clipboard = Box::new(system::SystemClipboard::default());
    if let Some(path) = launch.replay {
        app.execute(Command::Sharing(sharing::Command::Watch(path)));
    }
    if app.game.mode() != ModeName::Title {
        app.ui.close_modal_windows();
    }
    let mut shell = Shell {
        app,
        library: launch.library,
        files: launch.files,
        size: launch.size,
        proxy,
        open: None,
        translator: events::Translator::default(),
        capture: capture::Capture::default(),
        speaker: Speaker::open(),
        last_tick: Instant::now(),
        last_frame: None,
        failures: 0,
        is_editing: false,
        is_fullscreen: false,
        state_file: launch.state_file.map(|path| (path, String::new())),
        fatal: None,
    };
    crash::mention_the_last(&mut shell.app.game);
    match crash::catching(|| event_loop.run_app(&mut shell)) {
        Ok(ended) => ended.map_err(|error| error.to_string())?,
        Err(account) => return Err(crash::salvage(&mut shell.app.game, &account)),
    }
    shell.fatal.map_or(Ok(()), Err)
}

impl Shell {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let [width, height] = self.size;
        // AccessKit must meet the window before it is shown.
        let attributes = system::window_attributes()
            .with_title(TITLE)
            .with_inner_size(LogicalSize::new(width, height))
            .with_visible(false);
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| format!("the window could not be opened: {error}"))?,
        );
        let access = accesskit_winit::Adapter::with_event_loop_proxy(
            event_loop,
            &window,
            self.proxy.clone(),
        );
        let screen = Some(self.new_screen(&window).map_err(|error| error.to_string())?);
        window.set_visible(true);
        // No first resize event is promised.
        self.app.resize(window.inner_size().into(), window.scale_factor() as f32);
        window.request_redraw();
        self.open = Some(Open { screen, access, scale: window.scale_factor(), window });
        Ok(())
    }

    fn new_screen(&mut self, window: &Arc<Window>) -> Result<Screen, Error> {
        let result = Screen::new(window.clone(), &self.app.game.context().content.shaders);
        let Err(Error::Shader(fault)) = &result else { return result };
        self.app
            .game
            .context()
            .content
            .clone()
            .report_shader(fault, &mut self.app.game.features.mods.report);
        Content::read(&Library::embedded(), crate::app::manifest, &mut Report::default())
            .map_or(result, |built_in| Screen::new(window.clone(), &built_in.shaders))
    }

    fn reload(&mut self) {
        let mut report = Report::default();
        let files = (self.library.read(&mut report), report.clone());
        if files == self.files {
            return;
        }
        let mut content = Content::load(
            &files.0,
            crate::app::manifest,
            Some(self.app.game.context().content),
            &mut report,
        );
        if let (Some(loaded), Some(screen)) =
            (&content, self.open.as_mut().and_then(|open| open.screen.as_mut()))
            && let Err(fault) = screen.set_shaders(&loaded.shaders)
        {
            loaded.report_shader(&fault, &mut report);
            content = None;
        }
        self.files = files;
        self.app.reload(content, report);
        self.request_redraw();
    }

    /// Lets the time since the last call pass in the game.
    fn tick(&mut self) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        let cues = self.app.advance_within(elapsed.as_secs_f32(), &|| now.elapsed() < PHYSICS_TIME);
        cues.into_iter().for_each(|cue| self.speaker.play(cue));
        self.speaker.hold(self.app.held_sounds());
    }

    /// Time spent idle is let pass first, so that what the input starts begins now.
    fn input(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            if self.app.next_change() != Some(0.0) {
                self.tick();
            }
            self.app.input(input);
            self.request_redraw();
        }
    }

    fn request_redraw(&self) {
        self.open.iter().for_each(|open| open.window.request_redraw());
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let Some(window) = self.open.as_ref().map(|open| open.window.clone()) else {
            return Ok(());
        };
        let began = Instant::now();
        if let Some((earlier, simulating, calls)) = self.last_frame.take() {
            let [whole, simulating] =
                [began - earlier, simulating].map(|time| time.as_secs_f32() * 1e3);
            self.app.game.features.settings.record_frame(FrameTime {
                whole,
                simulating,
                draw_calls: calls,
            });
        }
        self.capture.work(&mut self.app);
        self.tick();
        let (simulating, list) = (began.elapsed(), self.app.draw());
        let mut screen = match self.open.as_mut().and_then(|open| open.screen.take()) {
            Some(screen) => screen,
            None => self.new_screen(&window)?,
        };
        window.pre_present_notify();
        let shown = screen.draw(&list, &mut self.app.fonts, window.inner_size().into())?;
        self.open.as_mut().map(|open| open.screen.insert(screen));
        self.failures = 0;
        self.app.spare = Some(list);
        self.publish();
        if self.app.game.features.mods.audit() {
            self.request_redraw();
        }

        self.last_frame = shown
            .filter(|_| self.app.next_change() == Some(0.0))
            .map(|calls| (began, simulating, calls));
        let wait = if shown.is_some() {
            self.app.next_change().map(|seconds| Duration::from_secs_f32(seconds.clamp(0.0, 60.0)))
        } else {
            Some(RETRY_FRAME)
        };
        event_loop.set_control_flow(wait.map_or(ControlFlow::Wait, |wait| {
            ControlFlow::WaitUntil(self.last_tick + wait.max(SHORTEST_FRAME))
        }));
        Ok(())
    }

    /// Tells the platform, screen readers and the state file what is on show.
    fn publish(&mut self) {
        let (Some(open), app) = (&mut self.open, &mut self.app) else { return };
        open.access.update_if_active(|| app.ui.access_tree(TITLE, app.scale(), &app.game));
        open.window.set_cursor(if app.ui.is_over_control() {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        });
        let fullscreen = app.game.context().saves.settings().fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            open.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let editing = app.ui.editing();
        if std::mem::replace(&mut self.is_editing, editing.is_some()) != editing.is_some() {
            open.window.set_ime_allowed(editing.is_some());
        }
        if let Some((corner, size)) =
            editing.map(|rect| (rect.min * app.scale(), rect.size() * app.scale()))
        {
            open.window.set_ime_cursor_area(
                PhysicalPosition::new(corner.x, corner.y),
                PhysicalSize::new(size.x, size.y),
            );
        }
        if let Some((path, written)) = &mut self.state_file {
            let state = app.state().to_string();
            if state != *written {
                match write_atomically(path, state.as_bytes(), false) {
                    Ok(()) => *written = state,
                    Err(error) if written.is_empty() => {
                        self.fatal = Some(format!("{} cannot be written: {error}", path.display()))
                    }
                    Err(_) => {}
                }
            }
        }
    }
}

impl ApplicationHandler<Message> for Shell {
    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_redraw();
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            self.fatal = self.open_window(event_loop).err();
            self.last_tick = Instant::now();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        match message {
            Message::FilesChanged => return self.reload(),
            Message::Preferences { high_contrast, reduced_motion } => {
                (
                    self.app.game.features.settings.system.high_contrast,
                    self.app.game.features.settings.system.reduced_motion,
                ) = (high_contrast, reduced_motion);
            }
            Message::Access(event) => {
                if let accesskit_winit::WindowEvent::ActionRequested(request) = event.window_event {
                    self.input([Input::Ui(skewback_ui::Event::Access(request))]);
                }
            }
        }
        self.request_redraw();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        open.access.process_event(&open.window, &event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.app.wants_to_quit = true,
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                if let WindowEvent::ScaleFactorChanged { scale_factor, .. } = event {
                    open.scale = scale_factor;
                }
                self.app.resize(open.window.inner_size().into(), open.scale as f32);
                self.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.redraw(event_loop) {
                    self.failures += 1;
                    self.fatal = (self.failures >= MOST_FAILURES).then(|| error.to_string());
                    self.request_redraw();
                }
            }
            other => {
                let inputs = self.translator.translate(other, open.scale);
                self.input(inputs);
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.app.wants_to_quit || self.fatal.is_some() {
            event_loop.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.game.save_design();
        self.open = None;
    }
}
