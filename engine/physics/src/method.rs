//! The solver's refinements that change the bits of a result.

/// Which refinements a world uses. By default it uses them all. Turning one off gives the very bits
/// that the solver gave before it, so that an old recording can still be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Method {
    /// A few links that swing on a large structure are updated in its factor by themselves.
    pub patches_factor: bool,
    /// Contacts are solved more finely as blocks come to rest, so that they do not tremble.
    pub stills_blocks: bool,
}

impl Method {
    /// With every refinement.
    pub const LATEST: Self = Self { patches_factor: true, stills_blocks: true };
    /// With none, as in the first release.
    pub const FIRST: Self = Self { patches_factor: false, stills_blocks: false };
}

impl Default for Method {
    fn default() -> Self {
        Self::LATEST
    }
}
