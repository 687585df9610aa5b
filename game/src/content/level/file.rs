//! A level as it is written.

use super::goals::{Challenge, Event, Requirement};
use crate::content::material::{BlockedWord, Material};
use crate::content::rewards::Needs;
use crate::content::vehicle::VehicleSpec;
use skewback_files::{At, Map, Read, Report, Shape, Value, record, words};

words!(
    /// How a rock is drawn.
    pub(crate) enum RockLook {
        Rock = "rock",
        Masonry = "masonry",
    }
);

words!(
    /// How a block is drawn.
    pub(crate) enum BlockLook {
        Stone = "stone",
        Boulder = "boulder",
        Crate = "crate",
    }
);

/// What a level gives as its chapter.
#[derive(Clone, Debug)]
pub(crate) enum ChapterKey {
    Number(u32),
    Name(String),
}

impl Read for ChapterKey {
    fn read(value: &Value, report: &mut Report) -> Option<Self> {
        match value.as_text() {
            Some(name) => Some(
                name.trim()
                    .parse()
                    .map_or_else(|_| Self::Name(name.trim().to_owned()), Self::Number),
            ),
            None => u32::read(value, report).map(Self::Number),
        }
    }

    fn shape() -> Shape {
        Shape::Either(vec![Shape::Whole, String::shape()])
    }
}

record! {
    /// A page of the notebook. Its picture is the level's solution.
    pub(crate) struct Idea as "Idea" {
        /// It is translated as `content-idea-ID`, by the level's id.
        name: String,
        /// It is translated as `content-lesson-ID`.
        about: String,
    }
}

record! {
    /// A file under `levels/`.
    pub(crate) struct LevelFile as "Level file" {
        /// A language file translates it as `content-level-ID`.
        name: String,
        /// The task in one line. It is translated as `content-goal-ID`.
        goal: String = String::new(),
        /// Shown when the player asks. It is translated as `content-hint-ID`.
        hint: String = String::new(),
        /// A sentence or two about the place, shown before building and after a win. It is translated as
        /// `content-story-ID`.
        story: String = String::new(),
        /// What it adds to the notebook once it is won.
        idea: Option<Idea>,
        /// It stays shut until the player has earned this.
        needs: Needs = Needs::default(),
        /// Lessons shown one at a time while building, until the level has been beaten.
        prompts: Vec<Prompt> = Vec::new(),
        /// Its solution takes a turn behind the title.
        on_title: bool = false,
        /// A name, or a number by which chapters are listed. Each mod's chapters are its own, but for
        /// those of the game. If not given, it is the mod's name, or "Your levels".
        chapter: Option<ChapterKey>,
        /// Its place in the chapter.
        order: u32 = 0,
        /// A file under `biomes/`, which recolours the scene.
        biome: Option<At<String>>,
        /// Two opposite corners of what must be seen. By default, all of the joints, blocks and
        /// traffic.
        view: Option<[[f64; 2]; 2]> [-1000, 1000],
        /// During a test, the view follows the first vehicle and is this many metres wide. A ridden
        /// one is always followed, and so is one that goes over 80 m.
        follow: Option<f64> [5, 1000],
        /// In a test, members start in the gauge's colours and not their own, as a lesson may need.
        gauge: bool = false,
        /// Metres between the lines of the grid.
        grid: f64 [0.1, 10] = 0.5,
        /// The most that the bridge may cost.
        budget: u32,
        /// Whether the player may build past the budget, and test that for no stars.
        overspend: bool = true,
        /// Offers every material besides those listed, with no budget. With no `phases`, any rams and
        /// winches go out and back before the traffic starts.
        sandbox: bool = false,
        /// The cost that earns the second star. The budget if not given.
        par: Option<u32>,
        /// The third star needs the peak load under this share of strength, and nothing broken.
        target_load: f64 [0, 1] = 1.0,
        /// The materials on offer, by id.
        materials: Vec<At<String>>,
        /// Those of them that the level is about. `skewback audit` looks for a cheap win without each. If
        /// none is given, it guesses. The word `truss` says that a plain truss is no bypass.
        teaches: Vec<At<String>> = Vec::new(),
        /// The metres on offer of each material that is limited.
        stock: Map<At<f64>>,
        /// Where members may meet, as `[x, y]` in metres with y up. They are numbered from 0.
        joints: Vec<At<[f64; 2]>> [-1000, 1000] = Vec::new(),
        /// More joints, all fixed. They are numbered after `joints`.
        anchors: Vec<At<[f64; 2]>> [-1000, 1000] = Vec::new(),
        /// Whether the player may add joints. By default, only where there are no `joints`.
        free_joints: Option<bool>,
        /// The numbers of the joints that cannot move.
        fixed: Vec<At<u32>> = Vec::new(),
        /// The numbers of the joints that are split from the start. They part, left from right, in
        /// every phase, unless the player says otherwise.
        latches: Vec<At<u32>> = Vec::new(),
        /// Anchors that are more or less than a pin which takes any force.
        supports: Vec<At<Support>> = Vec::new(),
        /// Runs of joint numbers. A member that lies along a run is roadway, whatever it is made of.
        roads: Vec<Vec<At<u32>>> = Vec::new(),
        /// Convex outlines in which nothing may be built.
        no_build: Vec<At<Vec<[f64; 2]>>> [-1000, 1000] = Vec::new(),
        /// What the level builds itself, at no cost.
        members: Vec<Members> = Vec::new(),
        /// The surface of the land from left to right. It goes on level beyond both ends.
        ground: At<Vec<[f64; 2]>> [-1000, 1000],
        /// Outlines besides the ground.
        rocks: Vec<Rock> = Vec::new(),
        /// The test fails if one of them falls. A joint that lies in a stone is pinned to it.
        arches: Vec<At<Arch>> = Vec::new(),
        /// Loose things, one metre deep. A joint that lies in one is pinned to it.
        blocks: Vec<Block> = Vec::new(),
        /// Forces on joints or blocks.
        loads: Vec<Load> = Vec::new(),
        /// The height of the river. A vehicle that drops below it has fallen.
        water: Option<f64> [-1000, 1000],
        /// The height from which piles are sunk, if the level offers any. If not given, it is the
        /// water's, or else 3 m under the lowest joint.
        pile_head: Option<f64> [-1000, 1000],
        /// It needs `water`.
        flood: Option<At<Flood>>,
        /// It drags on members, blocks and vehicles.
        wind: Option<Wind>,
        /// It shakes the ground to and fro, and half as much up and down.
        quake: Option<Quake>,
        /// Decides the gusts and the tremors.
        seed: u32 = 0,
        /// The vehicles that must cross.
        traffic: Vec<At<Traffic>> = Vec::new(),
        /// They need `water`. One that meets the bridge wrecks it.
        boats: Vec<Boat> = Vec::new(),
        /// They pass overhead. One that meets the bridge wrecks it.
        aircraft: Vec<Aircraft> = Vec::new(),
        /// When the winches and rams move, in order of time.
        phases: Vec<At<Phase>> = Vec::new(),
        /// What must be so at the end of a test, or it fails.
        require: Vec<Requirement> = Vec::new(),
        /// What a win is given a tick for.
        challenges: Vec<Challenge> = Vec::new(),
        /// What happens during a test, at a time or on a condition.
        events: Vec<At<Event>> = Vec::new(),
        /// The test fails when whatever is driven on drops further than this, in metres.
        sag_limit: Option<f64> [0.001, 1000],
        /// Seconds for which the bridge must stand, even if the traffic is across.
        duration: f64 [0, 3600] = 0.0,
        /// Seconds allowed to the traffic.
        time_limit: f64 [1, 3600] = 60.0,
        /// In metres a second squared.
        gravity: f64 [0, 100] = 9.81,
        /// Bring gravity in gently while the bridge settles.
        ease_gravity: bool = true,
        /// Kilograms at each joint, besides its members' weight.
        joint_mass: f64 [0.1, 1e6] = 10.0,
        /// How quickly joints lose speed, per second.
        joint_damping: f64 [0, 100] = 0.5,
        /// What it uses in place of the game's materials or vehicles. A shared level brings these
        /// where its sender's differ from the receiver's.
        own: Option<Own>,
    }
}

record! {
    pub(crate) struct Own as "Own definitions" {
        /// If given, the level knows no others.
        materials: Map<Material>,
        /// Likewise.
        vehicles: Map<VehicleSpec>,
    }
}

words!(
    /// A tool or an aid that a prompt can wait for the player to use.
    pub(crate) enum Lesson {
        Arc = "arc",
        Move = "move",
        Erase = "erase",
        Change = "change",
        Select = "select",
        Paste = "paste",
        Mirror = "mirror",
        Forecast = "forecast",
    }
);

record! {
    /// One step of the lesson that a level gives.
    ///
    /// It is done, with those before it, once all of its last four keys hold. With none of them, it
    /// stays.
    pub(crate) struct Prompt as "Prompt" {
        /// It is translated as `content-prompt-ID-N`, counting from 1.
        text: String,
        /// The place that it hangs under. It is over the toolbar if not given.
        place: Option<[f64; 2]> [-1000, 1000],
        /// Points through which a stroke is acted out.
        drag: Vec<[f64; 2]> [-1000, 1000] = Vec::new(),
        /// Or the two ends and the crown of an arc.
        arc: Vec<[f64; 2]> [-1000, 1000] = Vec::new(),
        /// An action, such as `tool:arc`, whose key or button is shown beside the text.
        key_for: Option<At<String>>,
        /// The bridge has this many members, of `material` if that is given.
        members: u32 = 0,
        /// With no `members`, this material is chosen.
        material: Option<At<String>>,
        /// This tool is in use.
        tool: Option<Lesson>,
        /// A test has been run to its end.
        tested: bool = false,
    }
}

record! {
    /// What some anchors are like.
    pub(crate) struct Support as "Support" {
        /// Their numbers.
        joints: Vec<At<u32>>,
        /// The sideways push or pull at which each gives way and the test fails, in newtons. Stones
        /// that press on the ground within 1.5 m of one count too.
        thrust: Option<f64> [1, 1e12],
        /// A girder cannot turn on them.
        clamped: bool = false,
        /// They roll sideways, and so take no thrust.
        roller: bool = false,
    }
}

record! {
    /// A run of members that the level builds itself.
    pub(crate) struct Members as "Members" {
        /// Any id from `materials/` but a stone.
        material: At<String>,
        /// A member joins each of these joints to the next.
        joints: Vec<At<u32>>,
        /// In place of the material's own.
        stroke: Option<f64> [-0.9, 2],
        /// In place of the material's own.
        blocked: Option<BlockedWord>,
    }
}

record! {
    /// An outline of land besides the ground.
    pub(crate) struct Rock as "Rock" {
        /// Its corners, in order.
        points: At<Vec<[f64; 2]>> [-1000, 1000],
        /// How it is drawn.
        look: RockLook = RockLook::Rock,
        /// One that is not solid stands beside the road, like a tower.
        solid: bool = true,
    }
}

record! {
    /// A ring of stones between two abutments.
    pub(crate) struct Arch as "Arch" {
        /// Where the middle of its ring springs from the left abutment.
        left: [f64; 2] [-1000, 1000],
        /// In metres, like the next two.
        span: f64 [0.5, 200],
        /// At most half the span, which makes a semicircle.
        rise: f64 [0.1, 100],
        /// Of its ring.
        thickness: f64 [0.05, 10],
        /// How many stones it has.
        blocks: u32 [3, 200] = 15,
        /// Newtons that break one of the two bonds in a joint, in pull and in shear. It is dry if
        /// not given.
        mortar: [f64; 2] [0, 1e9] = [0.0; 2],
        /// The stress that crushes its stones, in pascals.
        strength: f64 [1e3, 1e12] = 2e7,
        /// Between its stones.
        friction: f64 [0, 10] = 0.9,
        /// Kilograms in a cubic metre.
        density: f64 [10, 30_000] = 2400.0,
    }
}

record! {
    /// A loose rigid thing.
    pub(crate) struct Block as "Block" {
        /// The corners of a convex outline.
        points: At<Vec<[f64; 2]>> [-1000, 1000],
        /// Kilograms in a cubic metre. Under 1000 it floats.
        density: f64 [10, 30_000] = 2400.0,
        /// Against whatever it touches.
        friction: f64 [0, 10] = 0.6,
        /// It hangs in place until this second.
        drop: Option<f64> [0, 3600],
        /// How it is drawn.
        look: BlockLook = BlockLook::Boulder,
    }
}

record! {
    /// A force that grows on a joint or a block.
    pub(crate) struct Load as "Load" {
        /// A joint's place, or any point in a block, which takes it at its centre.
        place: [f64; 2] [-1000, 1000],
        /// In newtons.
        force: [f64; 2] [-1e9, 1e9],
        /// The second at which it begins to grow.
        at: f64 [0, 3600] = 0.0,
        /// How long it takes to.
        seconds: f64 [0.01, 3600] = 2.0,
    }
}

record! {
    /// A vehicle that must cross, with all that it tows.
    pub(crate) struct Traffic as "Traffic" {
        /// An id from `vehicles/`.
        vehicle: At<String>,
        /// The point on the road under its middle.
        start: [f64; 2] [-1000, 1000],
        /// The x of its flag.
        goal: f64 [-1000, 1000],
        /// The y of its flag. If not given, that of the ground there which is nearest to its start's.
        goal_height: Option<f64> [-1000, 1000],
        /// The places that it must pass first, in order. It backs up to one that lies behind it.
        checkpoints: Vec<Checkpoint> = Vec::new(),
        /// The second at which it sets off.
        at: f64 [0, 3600] = 0.0,
        /// The player rides it.
        ridden: bool = false,
        /// Kilograms, in place of the vehicle's own.
        mass: Option<f64> [1, 1e6],
        /// Metres a second, in place of the vehicle's own.
        speed: Option<f64> [0.1, 100],
        /// Vehicles in different lanes pass one another. If not given, it is 0 for one that sets off
        /// to the right, and otherwise 1.
        lane: Option<u32>,
        /// Its cargo breaks, and the test fails, if it feels a jolt of more than so many g.
        fragile: Option<f64> [0.01, 100],
        /// The test can succeed without its arriving, and the bridge may then come down with it.
        optional: bool = false,
    }
}

record! {
    /// A place on a vehicle's way.
    pub(crate) struct Checkpoint as "Checkpoint" {
        /// The point of the road that its middle must pass over, to within 0.75 m of height.
        place: [f64; 2] [-1000, 1000],
        /// Seconds for which it stops there.
        wait: f64 [0, 3600] = 0.0,
        /// It stops there until this phase, counted from 1, has ended. It rides a deck that moves.
        phase: Option<At<u32>>,
    }
}

record! {
    /// A boat that must pass under or through the bridge.
    pub(crate) struct Boat as "Boat" {
        /// An id from `vehicles/`, of one with no wheels. It sails toward the viewer.
        vehicle: At<String>,
        /// Of its middle.
        x: f64 [-1000, 1000],
        /// The second at which it reaches the bridge.
        at: f64 [0, 3600],
        /// How long it takes to pass.
        seconds: f64 [0.1, 3600] = 2.0,
    }
}

record! {
    /// Something that must fly over or through the bridge.
    pub(crate) struct Aircraft as "Aircraft" {
        /// An id from `vehicles/`, of one with no wheels. It flies toward the viewer.
        vehicle: At<String>,
        /// Of its middle and its underside.
        place: [f64; 2] [-1000, 1000],
        /// The second at which it reaches the bridge.
        at: f64 [0, 3600],
        /// How long it takes to pass.
        seconds: f64 [0.1, 3600] = 2.0,
    }
}

record! {
    /// One movement of the winches and rams that the player has switched on for it.
    pub(crate) struct Phase as "Phase" {
        /// The second at which it begins.
        at: f64 [0, 3600],
        /// How long it takes.
        seconds: f64 [1, 3600],
        /// The share of its stroke that every winch goes to. 0 is as built.
        stroke: f64 [0, 1],
    }
}

record! {
    /// A rise of the river.
    pub(crate) struct Flood as "Flood" {
        /// The second at which the river begins to rise.
        at: f64 [0, 3600] = 0.0,
        /// How long it takes.
        seconds: f64 [0.1, 3600],
        /// In metres.
        rise: f64 [-100, 100],
        /// The speed that it reaches, rightward positive.
        current: f64 [-30, 30] = 0.0,
    }
}

record! {
    /// A steady wind with gusts.
    pub(crate) struct Wind as "Wind" {
        /// The second at which it gets up.
        at: f64 [0, 3600] = 0.0,
        /// Metres a second, rightward positive.
        speed: f64 [-100, 100],
        /// The share by which gusts change it. They also blow up and down, half as hard.
        gusts: f64 [0, 2] = 0.5,
    }
}

record! {
    /// An earthquake.
    pub(crate) struct Quake as "Quake" {
        /// The second at which it begins.
        at: f64 [0, 3600] = 0.0,
        /// How long it lasts.
        seconds: f64 [0.1, 3600],
        /// The ground's greatest acceleration, in metres a second squared.
        strength: f64 [0, 50],
    }
}
