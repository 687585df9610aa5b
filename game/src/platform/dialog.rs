//! Tells a player who has no terminal why the game has ended.

/// Lets a program with no console of its own print to that of whatever started it.
pub(crate) fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}

/// Whether the game was started from an icon, where the system lets that be known.
pub(crate) fn has_no_terminal() -> bool {
    #[cfg(windows)]
    return windows::has_no_error_stream();
    #[cfg(not(windows))]
    std::env::current_exe().is_ok_and(|program| {
        program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS"))
    })
}

/// Waits until the player has read it. On Linux it needs one of the usual dialog programs.
pub(crate) fn show_error(message: &str) {
    #[cfg(windows)]
    windows::show_error(message);
    #[cfg(not(windows))]
    for (program, arguments) in PROGRAMS {
        if std::process::Command::new(program).args(*arguments).arg(message).status().is_ok() {
            return;
        }
    }
}

/// Each takes the message as its last argument, and as plain text.
#[cfg(target_os = "macos")]
const PROGRAMS: &[(&str, &[&str])] = &[(
    "osascript",
    &[
        "-e",
        "on run texts",
        "-e",
        "display alert \"Skewback\" message (item 1 of texts) as critical",
        "-e",
        "end run",
    ],
)];
#[cfg(not(any(windows, target_os = "macos")))]
const PROGRAMS: &[(&str, &[&str])] = &[
    ("zenity", &["--error", "--title=Skewback", "--no-markup", "--text"]),
    ("kdialog", &["--title", "Skewback", "--error"]),
    ("xmessage", &["-center"]),
];

#[cfg(windows)]
#[allow(unsafe_code, reason = "the system's functions are C")]
mod windows {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    pub(super) fn attach_console() {
        // SAFETY: it takes no pointer, and fails harmlessly where the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }

    pub(super) fn has_no_error_stream() -> bool {
        // SAFETY: it takes no pointer.
        unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null()
    }

    pub(super) fn show_error(message: &str) {
        let [text, title] =
            [message, "Skewback"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
