//! The images that a theme sets about the scene, and at the pointer.

use skewback_files::{At, record};

record! {
    /// Something that stands on the land, such as a tree. Lengths are metres.
    #[non_exhaustive]
    pub struct Prop as "Prop" {
        /// It stands on the middle of its bottom edge. With `""`, an inherited prop is left out.
        image: At<String>,
        /// The least and the greatest height.
        height: [f32; 2] [0.05, 200] = [2.0, 4.0],
        /// The least and the greatest distance from one to the next.
        spacing: [f32; 2] [0.5, 1000] = [3.0, 9.0],
        /// Just one stands, with its foot at this point of the level.
        place: Option<[f32; 2]> [-1000, 1000],
        /// Whether it stands beside the traffic's route too, as a bush does.
        by_road: bool = false,
        /// How much it sways and leans in the wind, where a tree's is 1.
        sway: f32 [0, 10] = 0.0,
        /// The colour or token for its `currentColor`.
        color: String = "tree-near".to_owned(),
    }
}

record! {
    /// An image behind the level, such as a range of hills. Lengths are metres.
    #[non_exhaustive]
    pub struct Backdrop as "Backdrop" {
        /// With `""`, an inherited backdrop is left out.
        image: At<String>,
        /// The share of any panning that it follows, which also sets its order. The sky is at 0.1,
        /// the ridges from 0.2 to 0.8, and the land at 1.
        nearness: f32 [0, 1] = 0.5,
        /// How high it is drawn.
        height: f32 [0.1, 1000] = 8.0,
        /// The middle of its bottom edge, from the middle of the road.
        place: [f32; 2] [-1000, 1000] = [0.0, 0.0],
        /// Whether its height and place grow with the level, as the ridges do. They are then those for a
        /// route of 26 m.
        fits: bool = false,
        /// Whether it repeats to each side.
        repeat: bool = true,
        /// Metres a second at which it moves to the right, if it repeats.
        drift: f32 [-100, 100] = 0.0,
        /// The colour or token for its `currentColor`.
        color: String = "ridge-far".to_owned(),
        /// A colour or token that fills all below it.
        below: Option<String>,
    }
}

record! {
    pub(crate) struct Cursor as "Cursor" {
        /// It is drawn in place of the system's.
        image: At<String>,
        /// Its longer side, in pixels.
        size: f32 [8, 128] = 32.0,
        /// The point that points, in shares of its width and height.
        hotspot: [f32; 2] [0, 1] = [0.0, 0.0],
    }
}

record! {
    pub(crate) struct Cursors as "Cursors" {
        /// Everywhere but on a control.
        default: Option<Cursor>,
        /// On a control. It is the default one if not given.
        control: Option<Cursor>,
    }
}

record! {
    pub(crate) struct ShaderNames as "Shaders of a theme" {
        /// The file under `shaders/` that draws rounded rectangles.
        tile: String = "tile".to_owned(),
        /// The one that draws all other shapes.
        shape: String = "shape".to_owned(),
        /// The one that works over the finished scene, under the HUD. With `""` there is none.
        post: String = "post".to_owned(),
    }
}
