//! A design as the search holds it: a flat list that is cheap to copy and to change, and that takes
//! only the members which a person would draw.

use crate::dice::stir;
use crate::palette::{Palette, is_plain, reaches};
use crate::site::Site;
use crate::spot::Spot;
use skewback_physics::Vec2;
use skewback_rules::{Design, Settings};

/// In metres: the shortest member, and how far a joint stays from others and from members.
const MIN_LENGTH: f64 = 0.45;
const MIN_JOINT_GAP: f64 = 0.35;
const MIN_MEMBER_GAP: f64 = 0.12;
/// Members that leave a joint at less than 4° make a sliver: its cosine.
const SLIVER_COSINE: f64 = 0.997_56;
/// A level that needs more is beyond the Engineer.
pub(crate) const MAX_BARS: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is driven on, and never taken away.
    Deck,
    /// The same along one of the level's own roads, where any material will do.
    GivenDeck,
    Web,
    /// A piece of the main cable of this number, all of which is of one material.
    Cable(u8),
    /// A stone, a pile or a machine, which keeps its material.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bar {
    pub(crate) ends: [Spot; 2],
    /// An index among the level's materials.
    pub(crate) material: usize,
    pub(crate) role: Role,
    pub(crate) settings: Settings,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    /// In the order of their ends.
    pub(crate) bars: Vec<Bar>,
    pub(crate) habits: Habits,
}

/// What a design and all that come from it keep to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Habits {
    pub(crate) palette: Palette,
    /// Every change is made on both sides.
    pub(crate) is_mirrored: bool,
    /// It moves out of the way of boats, and so may be built in it.
    pub(crate) opens: bool,
    /// Its deck is a ramp or a shield, whose joints may move.
    pub(crate) has_free_deck: bool,
}

impl Clone for Sketch {
    fn clone(&self) -> Self {
        Self { bars: self.bars.clone(), habits: self.habits }
    }

    fn clone_from(&mut self, other: &Self) {
        self.bars.clone_from(&other.bars);
        self.habits = other.habits;
    }
}

impl Bar {
    /// Its material is chosen when it is added.
    pub(crate) fn new(a: Spot, b: Spot, role: Role) -> Self {
        Self { ends: [a, b], material: usize::MAX, role, settings: Settings::default() }
    }

    pub(crate) fn of(self, material: usize) -> Self {
        Self { material, ..self }
    }

    pub(crate) fn line(&self) -> [Vec2; 2] {
        self.ends.map(Spot::place)
    }

    pub(crate) fn length(&self) -> f64 {
        self.ends[0].distance(self.ends[1])
    }

    pub(crate) fn is_deck(&self) -> bool {
        matches!(self.role, Role::Deck | Role::GivenDeck)
    }

    pub(crate) fn far_end(&self, joint: Spot) -> Spot {
        self.ends[usize::from(self.ends[0] == joint)]
    }

    fn sorted(mut self) -> Self {
        if self.ends[1] < self.ends[0] {
            self.ends.reverse();
            self.settings.hinges.reverse();
            self.settings.splits.reverse();
        }
        self
    }

    fn mirrored(self, site: &Site) -> Self {
        let ends = self.ends.map(|end| site.mirrored(end));
        Self { ends, settings: self.settings.mirrored(), ..self }.sorted()
    }

    /// Whether the two would be hard to tell apart, or would run into one another.
    fn crowds(&self, other: &Self) -> bool {
        let reach = (MIN_JOINT_GAP * 1e3) as i32;
        if other.ends[0].x > self.ends[1].x + reach || self.ends[0].x > other.ends[1].x + reach {
            return false;
        }
        if let Some(&joint) = self.ends.iter().find(|end| other.ends.contains(end)) {
            let [a, b] =
                [self, other].map(|bar| (bar.far_end(joint).place() - joint.place()).unit());
            if a.dot(b) > SLIVER_COSINE {
                return true;
            }
        }
        let is_crowded = |joint: &Spot, bar: &Self| {
            let [a, b] = bar.line();
            !bar.ends.contains(joint)
                && (joint.place().distance_to_segment(a, b) < MIN_MEMBER_GAP
                    || bar.ends.iter().any(|end| end.distance(*joint) < MIN_JOINT_GAP))
        };
        self.ends.iter().any(|end| is_crowded(end, other))
            || other.ends.iter().any(|end| is_crowded(end, self))
    }
}

impl Sketch {
    pub(crate) fn new(habits: Habits) -> Self {
        Self { bars: Vec::new(), habits }
    }

    /// Someone else's design, just as it is, less whatever is not of the palette.
    pub(crate) fn of(site: &Site, design: &Design, palette: Palette) -> Self {
        let level = &site.level;
        let mut sketch = Self::new(Habits { palette, ..Habits::default() });
        for member in design.members() {
            let index = palette.that(site, |material| *material.id == *member.material).next();
            let (Some(index), Some(line)) = (index, level.places(member.ends)) else { continue };
            let material = site.material(index);
            let role = if !is_plain(material) {
                Role::Special
            } else if material.road {
                Role::Deck
            } else if level.is_roadway(material, member.ends) {
                Role::GivenDeck
            } else {
                Role::Web
            };
            let bar =
                Bar { ends: line.map(Spot::at), material: index, role, settings: member.settings };
            sketch.bars.push(bar.sorted());
            sketch.habits.opens |= material.winch.is_some();
        }
        sketch.bars.sort_by_key(|bar| bar.ends);
        let has_image = |bar: &Bar| {
            let image = bar.mirrored(site);
            sketch.find(image.ends).is_ok_and(|twin| sketch.bars[twin].material == bar.material)
        };
        sketch.habits.is_mirrored = site.is_symmetric() && sketch.bars.iter().all(has_image);
        sketch
    }

    pub(crate) fn design(&self, site: &Site) -> Design {
        let member = |bar: &Bar| {
            let material = format!("{}{}", site.material(bar.material).id, bar.settings);
            (material, bar.ends.map(|end| site.end(end)))
        };
        // The road comes first, as a person lays it.
        let deck = self.bars.iter().filter(|bar| bar.is_deck());
        let rest = self.bars.iter().filter(|bar| !bar.is_deck());
        Design::overspending(&site.level, &deck.chain(rest).map(member).collect::<Vec<_>>())
    }

    pub(crate) fn cost(&self, site: &Site) -> f64 {
        self.bars.iter().map(|bar| bar.length() * site.material(bar.material).price).sum()
    }

    /// Metres of a material beyond what is on offer, as a share of that.
    pub(crate) fn shortfall(&self, site: &Site, material: usize) -> f64 {
        let Some(stock) = site.material(material).stock else { return 0.0 };
        let of_it = self.bars.iter().filter(|bar| bar.material == material);
        (of_it.map(Bar::length).sum::<f64>() - stock).max(0.0) / stock.max(1.0)
    }

    /// Tells one design from another.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hash = 0;
        for bar in &self.bars {
            for end in bar.ends {
                hash = stir(hash, u64::from(end.x as u32) << 32 | u64::from(end.y as u32));
            }
            hash = stir(hash, bar.material as u64);
            if bar.settings != Settings::default() {
                hash = bar.settings.to_string().bytes().map(u64::from).fold(hash, stir);
            }
        }
        hash
    }

    /// Each joint, once for every bar that ends there.
    pub(crate) fn joints(&self) -> impl Iterator<Item = Spot> + Clone {
        self.bars.iter().flat_map(|bar| bar.ends)
    }

    pub(crate) fn bars_at(&self, joint: Spot) -> impl Iterator<Item = &Bar> + Clone {
        self.bars.iter().filter(move |bar| bar.ends.contains(&joint))
    }

    pub(crate) fn find(&self, [a, b]: [Spot; 2]) -> Result<usize, usize> {
        self.bars.binary_search_by_key(&[a.min(b), a.max(b)], |bar| bar.ends)
    }

    /// The joint that changes along with this one.
    pub(crate) fn twin(&self, site: &Site, joint: Spot) -> Spot {
        if self.habits.is_mirrored { site.mirrored(joint) } else { joint }
    }

    /// Adds a bar and its mirror image, or neither. One that is there already counts as added.
    pub(crate) fn add(&mut self, site: &Site, bar: Bar) -> bool {
        let mut bar = bar.sorted();
        if self.find(bar.ends).is_ok() {
            return true;
        }
        let material = site.level.materials.get(bar.material);
        if !material.is_some_and(|material| reaches(material, bar.length())) {
            let Some(material) = self.habits.palette.first_choice(site, &bar) else { return false };
            bar.material = material;
        }
        if !self.add_alone(site, bar) {
            return false;
        }
        if self.habits.is_mirrored && !self.add_alone(site, bar.mirrored(site)) {
            self.bars.retain(|other| other.ends != bar.ends);
            return false;
        }
        true
    }

    fn add_alone(&mut self, site: &Site, bar: Bar) -> bool {
        let Err(index) = self.find(bar.ends) else { return true };
        let is_drawn_freely = bar.ends.iter().any(|&end| !site.is_given(end));
        let material = site.material(bar.material);
        let fits = self.bars.len() < MAX_BARS
            && !(is_drawn_freely && bar.length() < MIN_LENGTH)
            && !self.bars.iter().any(|other| bar.crowds(other))
            && (self.habits.opens || !site.blocks_a_boat(bar.line()))
            && site.level.check_member(material, bar.ends.map(|end| site.end(end))).is_ok();
        if fits {
            self.bars.insert(index, bar);
        }
        fits
    }

    /// Removes a bar and its mirror image.
    pub(crate) fn remove(&mut self, site: &Site, ends: [Spot; 2]) {
        for ends in [ends, ends.map(|end| self.twin(site, end))] {
            if let Ok(index) = self.find(ends) {
                self.bars.remove(index);
            }
        }
    }

    /// Changes a bar's material, its mirror image's, and that of the rest of its cable.
    pub(crate) fn set_material(&mut self, site: &Site, index: usize, material: usize) {
        let Bar { ends, role, .. } = self.bars[index];
        self.bars[index].material = material;
        if let Ok(twin) = self.find(ends.map(|end| self.twin(site, end))) {
            self.bars[twin].material = material;
        }
        if let Role::Cable(_) = role {
            for bar in self.bars.iter_mut().filter(|bar| bar.role == role) {
                bar.material = material;
            }
        }
    }

    /// The length that a bar's material must reach: its own, or the longest in its cable.
    pub(crate) fn reach_needed(&self, bar: &Bar) -> f64 {
        let Role::Cable(_) = bar.role else { return bar.length() };
        self.bars.iter().filter(|other| other.role == bar.role).map(Bar::length).fold(0.0, f64::max)
    }
}
