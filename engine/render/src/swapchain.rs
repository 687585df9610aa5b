//! Gets frames from a window's surface, through whatever the system does to it.

use crate::Error;

/// What came of asking a surface for a frame.
pub(crate) enum Acquired<Frame> {
    Frame(Frame),
    /// It can be shown, but the surface should then be configured again.
    Suboptimal(Frame),
    /// The surface must be configured again first.
    Outdated,
    /// The window is hidden, or the system is busy.
    Later,
    Lost,
}

/// What is needed of a surface. Tests give one that fails.
pub(crate) trait Surface {
    type Frame;

    fn configure(&mut self, size: [u32; 2]) -> Result<(), Error>;

    /// It may be called only on a surface that has been configured.
    fn acquire(&mut self) -> Acquired<Self::Frame>;
}

#[derive(Default)]
pub(crate) struct Swapchain {
    /// The size that the surface is configured for, while that holds.
    size: Option<[u32; 2]>,
}

impl Swapchain {
    /// With `None` there is no frame just now. After an error the surface is of no more use.
    pub(crate) fn next_frame<S: Surface>(
        &mut self,
        surface: &mut S,
        size: [u32; 2],
    ) -> Result<Option<S::Frame>, Error> {
        // A minimised window may have no size, which no surface can be configured for.
        if size.contains(&0) {
            return Ok(None);
        }
        if self.size.take() != Some(size) {
            surface.configure(size)?;
        }
        // A surface may not be configured while a frame is alive, so that waits for the next call.
        match surface.acquire() {
            Acquired::Frame(frame) => {
                self.size = Some(size);
                Ok(Some(frame))
            }
            Acquired::Later => {
                self.size = Some(size);
                Ok(None)
            }
            Acquired::Suboptimal(frame) => Ok(Some(frame)),
            Acquired::Outdated => Ok(None),
            Acquired::Lost => Err(Error::device("the window's surface was lost")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: [u32; 2] = [640, 360];

    #[derive(Default)]
    struct Fake {
        refuses: bool,
        next: Option<Acquired<()>>,
        calls: Vec<&'static str>,
    }

    impl Surface for Fake {
        type Frame = ();

        fn configure(&mut self, _: [u32; 2]) -> Result<(), Error> {
            self.calls.push("configure");
            if self.refuses { Err(Error::device("refused")) } else { Ok(()) }
        }

        fn acquire(&mut self) -> Acquired<()> {
            self.calls.push("acquire");
            self.next.take().unwrap_or(Acquired::Frame(()))
        }
    }

    #[test]
    fn a_surface_is_configured_again_only_when_it_is_out_of_date_or_resized() {
        for (answer, is_shown, next_size, calls) in [
            (Acquired::Frame(()), true, SIZE, &["acquire"][..]),
            (Acquired::Later, false, SIZE, &["acquire"]),
            (Acquired::Frame(()), true, [640, 361], &["configure", "acquire"]),
            (Acquired::Suboptimal(()), true, SIZE, &["configure", "acquire"]),
            (Acquired::Outdated, false, SIZE, &["configure", "acquire"]),
        ] {
            let mut surface = Fake { next: Some(answer), ..Fake::default() };
            let mut swapchain = Swapchain::default();
            assert_eq!(swapchain.next_frame(&mut surface, SIZE).unwrap().is_some(), is_shown);
            surface.calls.clear();
            assert!(swapchain.next_frame(&mut surface, next_size).unwrap().is_some());
            assert_eq!(surface.calls, calls);
        }
    }

    #[test]
    fn a_window_with_no_size_leaves_the_surface_alone() {
        for size in [[0, 0], [640, 0], [0, 360]] {
            let mut surface = Fake::default();
            assert!(Swapchain::default().next_frame(&mut surface, size).unwrap().is_none());
            assert_eq!(surface.calls, [""; 0]);
        }
    }

    #[test]
    fn a_surface_that_refuses_its_configuration_is_not_asked_for_a_frame() {
        let mut surface = Fake { refuses: true, ..Fake::default() };
        let mut swapchain = Swapchain::default();
        assert!(swapchain.next_frame(&mut surface, SIZE).is_err());
        surface.refuses = false;
        assert!(swapchain.next_frame(&mut surface, SIZE).unwrap().is_some());
        assert_eq!(surface.calls, ["configure", "configure", "acquire"]);
    }

    #[test]
    fn a_lost_surface_is_an_error() {
        let mut surface = Fake { next: Some(Acquired::Lost), ..Fake::default() };
        assert!(Swapchain::default().next_frame(&mut surface, SIZE).is_err());
    }
}
