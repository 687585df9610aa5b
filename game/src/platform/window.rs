//! The open window: its screen, its cursor, its input method and what screen readers see of it.

use super::event_loop::Message;
use super::{clipboard, placement, system};
use crate::app::{self, App, Game};
use crate::content::{Content, Library};
use crate::features::common::{Device, Request};
use skewback_files::Report;
use skewback_paint::{DisplayList, Rect};
use skewback_render::{Error, Screen, ShaderError, Shaders};
use std::sync::Arc;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, Window};

const TITLE: &str = "Skewback";

/// The system's window, and all that is tied to it.
pub(super) struct GameWindow {
    /// It comes before the window, so that it is dropped first. After a failed frame there is none.
    screen: Option<Screen>,
    accessibility: accesskit_winit::Adapter,
    window: Arc<Window>,
    /// As last announced. On X11 the window goes on reporting the scale that it was opened with.
    scale_factor: f64,
    title: String,
    is_fullscreen: bool,
    /// Where text is being edited, in device pixels.
    ime_area: Option<Rect>,
    /// Between the display's refreshes, if it says.
    refresh_milliseconds: Option<f32>,
    refused_shaders: Option<Shaders>,
    /// With none, the game draws its own, or a gamepad is in use.
    cursor: Option<CursorIcon>,
}

impl GameWindow {
    /// Opens a window, of a size in logical pixels if one is asked for, and fits the app to it.
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Message>,
        size: Option<[u32; 2]>,
        app: &mut App,
    ) -> Result<Self, String> {
        // AccessKit must meet the window before it is shown.
        let attributes = system::window_attributes().with_title(TITLE).with_visible(false);
        let attributes =
            placement::place(attributes, size, app.game.context().settings().window, event_loop);
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| format!("the window could not be opened: {error}"))?;
        let window = Arc::new(window);
        let accessibility =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy);
        let screen = new_screen(&window, &mut app.game).map_err(|error| error.to_string())?;
        window.set_visible(true);
        app.clipboard = clipboard::open(&window);

        let opened = Self {
            screen: Some(screen),
            accessibility,
            scale_factor: window.scale_factor(),
            refresh_milliseconds: refresh_milliseconds(&window),
            window,
            title: TITLE.to_owned(),
            is_fullscreen: false,
            ime_area: None,
            refused_shaders: None,
            cursor: Some(CursorIcon::Default),
        };
        // No first resize event is promised.
        opened.resize_app(app);
        opened.request_redraw();
        Ok(opened)
    }

    pub(super) fn system_window(&self) -> &Window {
        &self.window
    }

    /// Device pixels to a logical pixel, by the system's setting.
    pub(super) fn scale_factor(&self) -> f64 {
        self.scale_factor
    }

    /// Takes note of an event, before the game acts on it.
    pub(super) fn observe(&mut self, event: &WindowEvent) {
        self.accessibility.process_event(&self.window, event);
        if let WindowEvent::ScaleFactorChanged { scale_factor, .. } = event {
            self.scale_factor = *scale_factor;
        }
        if matches!(
            event,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::Focused(true)
        ) {
            self.refresh_milliseconds = refresh_milliseconds(&self.window);
        }
    }

    pub(super) fn refresh_milliseconds(&self) -> Option<f32> {
        self.refresh_milliseconds
    }

    /// Has the settings keep its size and place.
    pub(super) fn remember(&self, game: &mut Game) {
        let place =
            placement::of(&self.window, self.scale_factor, game.context().settings().window);
        game.request(Request::ChangeSettings(Box::new(move |saved| saved.window = place)));
    }

    /// Gives the app the window's size and scale.
    pub(super) fn resize_app(&self, app: &mut App) {
        let size: [u32; 2] = self.window.inner_size().into();
        // Laying a minimised window out would lose its scrolling and its view.
        if !size.contains(&0) {
            app.resize(size, self.scale_factor as f32);
        }
    }

    /// Asks the system for a frame.
    pub(super) fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Shows a frame and returns its number of draw calls, or `None` if it could not be shown yet.
    /// An error drops the screen, and the next call makes another.
    pub(super) fn present(
        &mut self,
        list: &DisplayList,
        app: &mut App,
    ) -> Result<Option<usize>, Error> {
        let mut screen = match self.screen.take() {
            Some(screen) => screen,
            None => new_screen(&self.window, &mut app.game)?,
        };
        self.follow_shaders(&mut screen, &mut app.game);
        let size = self.window.inner_size().into();
        let announce = || self.window.pre_present_notify();
        let draw_calls = screen.draw_announced(list, &mut app.fonts, size, announce)?;
        self.screen = Some(screen);
        Ok(draw_calls)
    }

    /// If the adapter refuses the theme's, that is reported once and the present ones stay.
    fn follow_shaders(&mut self, screen: &mut Screen, game: &mut Game) {
        let wanted = game.context().shaders();
        if self.refused_shaders.as_ref() != Some(&wanted)
            && let Err(fault) = screen.set_shaders(&wanted)
        {
            report_refusal(&fault, game);
            self.refused_shaders = Some(wanted);
        }
    }

    /// Tells the system and screen readers what is on show.
    pub(super) fn update(&mut self, app: &mut App) {
        let title = app.game.context().catalog().say("game-name", &[]);
        self.accessibility.update_if_active(|| app.ui.access_tree(&title, app.scale(), &app.game));
        if self.title != title {
            self.window.set_title(&title);
            self.title = title;
        }
        let cursor =
            if app.ui.is_over_control() { CursorIcon::Pointer } else { CursorIcon::Default };
        let is_hidden =
            app.ui.draws_cursor() || app.game.context().pointer.device == Device::Gamepad;
        self.set_cursor((!is_hidden).then_some(cursor));
        self.set_fullscreen(app.game.context().saves.settings().fullscreen);
        self.update_ime(app);
    }

    fn set_cursor(&mut self, cursor: Option<CursorIcon>) {
        if self.cursor != cursor {
            self.cursor = cursor;
            self.window.set_cursor(cursor.unwrap_or_default());
            self.window.set_cursor_visible(cursor.is_some());
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if self.is_fullscreen != is_fullscreen {
            self.is_fullscreen = is_fullscreen;
            self.window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// The input method is on only while text is being edited, and is told where that text is.
    fn update_ime(&mut self, app: &App) {
        let area = app
            .ui
            .editing()
            .map(|rect| Rect::new(rect.min * app.scale(), rect.size() * app.scale()));
        if self.ime_area.is_some() != area.is_some() {
            self.window.set_ime_allowed(area.is_some());
        }
        // GNOME answers each telling with an event, which would ask for another frame.
        if area != self.ime_area
            && let Some(rect) = area
        {
            self.window.set_ime_cursor_area(
                PhysicalPosition::new(rect.min.x, rect.min.y),
                PhysicalSize::new(rect.size().x, rect.size().y),
            );
        }
        self.ime_area = area;
    }
}

fn refresh_milliseconds(window: &Window) -> Option<f32> {
    let millihertz =
        window.current_monitor()?.refresh_rate_millihertz().filter(|&rate| rate > 0)?;
    Some(1e6 / millihertz as f32)
}

/// If the content's shaders do not compile, that is reported and the built-in ones are used.
fn new_screen(window: &Arc<Window>, game: &mut Game) -> Result<Screen, Error> {
    let result = Screen::new(window.clone(), &game.context().shaders());
    let Err(Error::Shader(fault)) = &result else { return result };
    report_refusal(fault, game);
    match Content::read(&Library::embedded(), app::manifest, &mut Report::default()) {
        Some(built_in) => Screen::new(
            window.clone(),
            &built_in.shaders.of_theme(built_in.interface.theme("", "")),
        ),
        None => result,
    }
}

fn report_refusal(fault: &ShaderError, game: &mut Game) {
    game.with_features(|features, cx, _| {
        let mut report = Report::default();
        cx.content.shaders.report_refusal(cx.theme(), fault, &mut report);
        features.mods.add_faults(&report);
    });
}
