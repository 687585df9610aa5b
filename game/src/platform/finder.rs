//! Files that the Finder asks the game to open. They come to the application's delegate rather than
//! as arguments, and winit's delegate has no method for them, so this gives it one.
#![allow(unsafe_code, reason = "the Objective-C runtime is C")]

use super::event_loop::Message;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{ffi, sel};
use objc2_foundation::{NSArray, NSURL};
use std::cell::OnceCell;
use winit::event_loop::EventLoopProxy;

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

thread_local! {
    /// The delegate is called on the main thread.
    static PROXY: OnceCell<EventLoopProxy<Message>> = const { OnceCell::new() };
}

/// Call it once the event loop has been made, and before it runs.
pub(super) fn forward_opened_files(proxy: EventLoopProxy<Message>) {
    PROXY.with(|place| place.set(proxy).ok());
    let Some(class) = AnyClass::get(c"WinitApplicationDelegate") else { return };
    // SAFETY: the function has the signature of that method, which `v@:@@` spells out.
    unsafe {
        let method = std::mem::transmute::<OpenUrls, Imp>(open_urls);
        let class = std::ptr::from_ref(class).cast_mut();
        ffi::class_addMethod(class, sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    for path in urls.iter().filter_map(|url| url.path()) {
        let message = Message::Opened(path.to_string().into());
        PROXY.with(|place| place.get().map(|proxy| proxy.send_event(message).ok()));
    }
}
