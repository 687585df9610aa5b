//! Gamepads on Linux, through the kernel's joystick devices. They need no library, and their axes
//! come calibrated. A device numbers its own buttons and axes, and sysfs says which each is.

use super::Pads;
use crate::app::{PadButton, PadState};
use crate::features::common::Make;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

/// A folder to take for `/`, so that a test can bring devices of its own.
const ROOT_VARIABLE: &str = "SKEWBACK_DEVICE_ROOT";
const SEARCH_INTERVAL: Duration = Duration::from_secs(2);
/// The kernel makes no more than this.
const MAX_DEVICES: usize = 16;

// From `linux/joystick.h` and `linux/input-event-codes.h`.
const JS_EVENT_BUTTON: u8 = 0x01;
const JS_EVENT_AXIS: u8 = 0x02;
const BTN_JOYSTICK: usize = 0x120;
const BTN_SOUTH: usize = 0x130;
const ABS_RX: usize = 0x03;

/// The shares of its travel at which a trigger counts as pressed, and as let go.
const TRIGGER_PRESSED: f32 = 0.5;
const TRIGGER_RELEASED: f32 = 0.3;

/// Never returns.
pub(super) fn watch(pads: &Pads) {
    let root = std::env::var_os(ROOT_VARIABLE).map_or(PathBuf::from("/"), PathBuf::from);
    let mut readers: BTreeMap<usize, JoinHandle<()>> = BTreeMap::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for number in 0..MAX_DEVICES {
            if readers.contains_key(&number) {
                continue;
            }
            let facts = root.join(format!("sys/class/input/js{number}/device"));
            let Some(layout) = Layout::read(&facts) else { continue };
            let device = root.join(format!("dev/input/js{number}"));
            let pads = pads.clone();
            let follow = move || follow(&device, &layout, number, &pads);
            if let Ok(reader) = std::thread::Builder::new().spawn(follow) {
                readers.insert(number, reader);
            }
        }
        std::thread::sleep(SEARCH_INTERVAL);
    }
}

/// Returns once the device has gone.
fn follow(device: &Path, layout: &Layout, number: usize, pads: &Pads) {
    let Ok(mut file) = File::open(device) else { return };
    let mut state = PadState { make: layout.make, ..PadState::default() };
    let mut event = [0; 8];
    while file.read_exact(&mut event).is_ok() {
        layout.apply(event, &mut state);
        pads.update(number, state.clone());
    }
    pads.remove(number);
}

/// What one device's numbers stand for.
struct Layout {
    /// The kernel's code for each.
    buttons: Vec<usize>,
    axes: Vec<usize>,
    make: Make,
}

impl Layout {
    /// Nothing for what is no gamepad, such as pedals, or a mouse that passes for a joystick.
    fn read(facts: &Path) -> Option<Self> {
        let text = |name: &str| std::fs::read_to_string(facts.join(name)).ok();
        let mut buttons = set_bits(&text("capabilities/key")?);
        // Any earlier ones are numbered after these, and none of them is a gamepad's.
        buttons.retain(|&code| code >= BTN_JOYSTICK);
        let axes = set_bits(&text("capabilities/abs")?);
        let make = Make::of_vendor(u16::from_str_radix(text("id/vendor")?.trim(), 16).ok()?);
        buttons.contains(&BTN_SOUTH).then_some(Self { buttons, axes, make })
    }

    /// An event is a time, a value, a type and a number. Those that give the state at opening have
    /// a type of their own, and are passed over: nobody has pressed anything yet.
    fn apply(&self, event: [u8; 8], state: &mut PadState) {
        let [.., low, high, kind, number] = event;
        let value = f32::from(i16::from_ne_bytes([low, high])) / f32::from(i16::MAX);
        if kind == JS_EVENT_BUTTON
            && let Some(button) =
                self.buttons.get(number as usize).and_then(|&code| self.button(code))
        {
            set(state, button, value != 0.0);
        } else if kind == JS_EVENT_AXIS
            && let Some(&code) = self.axes.get(number as usize)
        {
            self.move_axis(code, value, state);
        }
    }

    fn button(&self, code: usize) -> Option<PadButton> {
        // Sony's and Nintendo's drivers name the upper two by place, and the rest by Xbox's letters.
        let is_by_place = self.make != Make::Xbox;
        Some(match code {
            BTN_SOUTH => PadButton::A,
            0x131 => PadButton::B,
            0x133 if is_by_place => PadButton::Y,
            0x133 => PadButton::X,
            0x134 if is_by_place => PadButton::X,
            0x134 => PadButton::Y,
            0x136 => PadButton::Lb,
            0x137 => PadButton::Rb,
            // Where a trigger is an axis too, that is what counts.
            0x138 if self.triggers().is_none() => PadButton::Lt,
            0x139 if self.triggers().is_none() => PadButton::Rt,
            0x13a => PadButton::View,
            0x13b => PadButton::Menu,
            0x13d => PadButton::Ls,
            0x13e => PadButton::Rs,
            0x220 | 0x2c2 => PadButton::Up,
            0x221 | 0x2c3 => PadButton::Down,
            0x222 | 0x2c0 => PadButton::Left,
            0x223 | 0x2c1 => PadButton::Right,
            _ => return None,
        })
    }

    /// Over Bluetooth, many have the right stick on Z and RZ, and a brake and a throttle.
    fn right_stick(&self) -> [usize; 2] {
        if self.axes.contains(&ABS_RX) { [ABS_RX, 0x04] } else { [0x02, 0x05] }
    }

    fn triggers(&self) -> Option<[usize; 2]> {
        let axes = if self.axes.contains(&ABS_RX) { [0x02, 0x05] } else { [0x0a, 0x09] };
        axes.iter().all(|axis| self.axes.contains(axis)).then_some(axes)
    }

    fn move_axis(&self, code: usize, value: f32, state: &mut PadState) {
        for (stick, [x, y]) in state.sticks.iter_mut().zip([[0x00, 0x01], self.right_stick()]) {
            if code == x {
                stick.x = value;
            } else if code == y {
                stick.y = value;
            }
        }
        let triggers = self.triggers().into_iter().flatten().zip([PadButton::Lt, PadButton::Rt]);
        for (_, button) in triggers.filter(|&(axis, _)| axis == code) {
            let is_down = state.buttons.contains(&button);
            let threshold = if is_down { TRIGGER_RELEASED } else { TRIGGER_PRESSED };
            // It rests at -1.
            set(state, button, (value + 1.0) / 2.0 > threshold);
        }
        let [less, more] = match code {
            0x10 => [PadButton::Left, PadButton::Right],
            0x11 => [PadButton::Up, PadButton::Down],
            _ => return,
        };
        set(state, less, value < 0.0);
        set(state, more, value > 0.0);
    }
}

fn set(state: &mut PadState, button: PadButton, is_down: bool) {
    if is_down {
        state.buttons.insert(button);
    } else {
        state.buttons.remove(&button);
    }
}

/// sysfs writes a bitmap as hexadecimal words, the highest first.
fn set_bits(bitmap: &str) -> Vec<usize> {
    let mut bits = Vec::new();
    for (index, word) in bitmap.split_whitespace().rev().enumerate() {
        let word = usize::from_str_radix(word, 16).unwrap_or_default();
        let set = (0..usize::BITS as usize).filter(|bit| (word >> bit) & 1 == 1);
        bits.extend(set.map(|bit| index * usize::BITS as usize + bit));
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;
    use PadButton::{A, B, Lb, Left, Ls, Lt, Menu, Rb, Rs, Rt, Up, View, X, Y};
    use skewback_paint::Point;

    fn layout(key: &str, abs: &str, vendor: &str) -> Option<Layout> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in
            [("capabilities/key", key), ("capabilities/abs", abs), ("id/vendor", vendor)]
        {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, format!("{text}\n")).unwrap();
        }
        Layout::read(folder.path())
    }

    fn after(layout: &Layout, events: &[(u8, u8, i16)]) -> PadState {
        let mut state = PadState::default();
        for &(kind, number, value) in events {
            let [low, high] = value.to_ne_bytes();
            layout.apply([0, 0, 0, 0, low, high, kind, number], &mut state);
        }
        state
    }

    /// What each of its first buttons is, by number.
    fn buttons(layout: &Layout, count: u8) -> Vec<Option<PadButton>> {
        (0..count).map(|number| after(layout, &[(1, number, 1)]).buttons.pop_first()).collect()
    }

    // The numbers are those of SDL's table of controllers for Linux.
    #[test]
    fn an_xbox_360_pad_is_read_as_sdl_reads_it() {
        let pad = layout("7cdb000000000000 0 0 0 0", "3003f", "045e").unwrap();
        let named = [A, B, X, Y, Lb, Rb, View, Menu].map(Some);
        assert_eq!(buttons(&pad, 11), [&named[..], &[None, Some(Ls), Some(Rs)]].concat());
        let moves = [
            (2, 0, 32767),
            (2, 4, -32767),
            (2, 5, 32767),
            (2, 2, -32767),
            (2, 6, -32767),
            (2, 7, -32767),
        ];
        let state = after(&pad, &moves);
        assert_eq!(state.sticks, [Point::new(1.0, 0.0), Point::new(0.0, -1.0)]);
        assert_eq!(state.buttons, [Rt, Left, Up].into());
    }

    #[test]
    fn a_dualshock_has_its_upper_buttons_the_other_way_round() {
        let pad = layout("7fdb000000000000 0 0 0 0", "3003f", "054c").unwrap();
        assert_eq!(pad.make, Make::PlayStation);
        assert_eq!(buttons(&pad, 6), [A, B, Y, X, Lb, Rb].map(Some));
        assert_eq!(buttons(&pad, 10)[6..], [None, None, Some(View), Some(Menu)]);
    }

    #[test]
    fn an_xbox_pad_over_bluetooth_has_other_axes() {
        let pad = layout("7fff000000000000 0 0 0 0", "30627", "045e").unwrap();
        let state = after(&pad, &[(2, 2, 32767), (2, 5, 32767), (1, 3, 1), (1, 11, 1)]);
        assert_eq!(state.sticks[1], Point::new(1.0, 0.0));
        assert_eq!(state.buttons, [X, Lt, Menu].into());
    }

    #[test]
    fn a_trigger_that_trembles_at_its_threshold_is_one_press() {
        let pad = layout("7cdb000000000000 0 0 0 0", "3003f", "045e").unwrap();
        assert_eq!(after(&pad, &[(2, 2, 100), (2, 2, -100)]).buttons, [Lt].into());
        assert_eq!(after(&pad, &[(2, 2, 100), (2, 2, -20000)]).buttons, [].into());
    }

    #[test]
    fn opening_presses_nothing_and_strange_devices_and_numbers_are_passed_over() {
        let pad = layout("7cdb000000000000 0 0 0 0", "3003f", "045e").unwrap();
        assert_eq!(after(&pad, &[(0x81, 0, 1), (1, 200, 1), (2, 200, 9)]), PadState::default());
        assert!(layout("1f0000 0 0 0 0", "3", "80ee").is_none(), "a virtual machine's mouse");
        assert!(layout("zz", "", "").is_none());
    }
}
