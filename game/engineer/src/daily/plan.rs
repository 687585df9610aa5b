//! A day's level before it has been priced: land, traffic, materials and a twist. It prints as TOML.

use super::Twist;
use super::land::{Land, Point, Shape, stepped};
use crate::dice::Dice;
use std::fmt;

pub(super) const GRID: f64 = 0.5;

/// One of the game's, with the metres from the edge at which it waits and the kilograms that it may have.
#[derive(Clone, Copy)]
struct Vehicle {
    id: &'static str,
    setback: f64,
    masses: [f64; 2],
}

const CAR: Vehicle = Vehicle { id: "car", setback: 3.0, masses: [1000.0, 1500.0] };
const VAN: Vehicle = Vehicle { id: "van", setback: 3.0, masses: [1500.0, 3000.0] };
const LORRY: Vehicle = Vehicle { id: "lorry", setback: 3.0, masses: [3500.0, 6500.0] };
const BUS: Vehicle = Vehicle { id: "bus", setback: 4.0, masses: [5000.0, 8000.0] };
const TANK: Vehicle = Vehicle { id: "tank", setback: 4.0, masses: [11_000.0, 16_000.0] };

pub(super) struct Plan {
    land: Land,
    biome: &'static str,
    materials: Vec<&'static str>,
    sag_limit: f64,
    water: f64,
    /// Each is an inline table.
    traffic: Vec<String>,
    /// Metres of each bank that must be seen.
    margin: f64,
    /// The lines that make the twist.
    extra: Vec<String>,
}

impl Plan {
    pub(super) fn draw(twist: Twist, dice: &mut Dice) -> Self {
        use Shape::*;
        let shape = match twist {
            Twist::Overhang => Ledge,
            Twist::Ceiling => dice.one_of([Gorge, Ledges, Ledge, Island]),
            Twist::Flood => dice.one_of([Ledges, Island, Island]),
            Twist::Boat => dice.one_of([Gorge, Towers, Tower, Backstays]),
            Twist::Channel => dice.one_of([Ledges, Ledges, Ledge]),
            _ => dice
                .one_of([Gorge, Ledges, Ledges, Ledge, Island, Island, Towers, Tower, Backstays]),
        };
        let span = match (twist, shape) {
            (Twist::Overhang, _) => stepped(dice, 6.0, 10.0, 2.0),
            (Twist::Boat, _) => stepped(dice, 14.0, 20.0, 2.0),
            (_, Island | Towers) => stepped(dice, 16.0, 26.0, 2.0),
            _ => stepped(dice, 10.0, 20.0, 2.0),
        };
        let can_slope = !matches!(twist, Twist::Boat | Twist::Overhang | Twist::Heavy);
        let far_height = if can_slope && dice.chance(0.35) {
            dice.sign() * stepped(dice, 1.0, (span / 7.0).floor(), 0.5)
        } else {
            0.0
        };
        let land = Land::draw(shape, span, far_height, dice);
        let mut plan = Self {
            biome: dice.one_of(["morning", "autumn", "canyon", "dusk", "harbour"]),
            materials: materials(shape, twist, dice),
            sag_limit: dice.one_of([0.2, 0.25, 0.3]),
            water: land.bed + 2.5,
            traffic: Vec::new(),
            margin: 6.5,
            extra: Vec::new(),
            land,
        };
        plan.send_traffic(twist, dice);
        plan.add_twist(twist, dice);
        plan
    }

    fn send_traffic(&mut self, twist: Twist, dice: &mut Dice) {
        let first = match twist {
            Twist::Heavy => TANK,
            Twist::Gale | Twist::Boat => dice.one_of([CAR, VAN]),
            _ => dice.one_of([VAN, LORRY, LORRY, BUS]),
        };
        let at = if matches!(twist, Twist::Gale | Twist::Flood) { 3.0 } else { 0.0 };
        let has_second = twist != Twist::Oncoming && dice.chance(0.25);
        self.send(first, 0.0, if has_second { 4.5 } else { 0.0 }, at, dice);
        if has_second {
            self.margin = 10.5;
            self.send(dice.one_of([CAR, VAN]), 2.0 + first.setback, 0.0, at + 0.5, dice);
        }
        if twist == Twist::Oncoming {
            let Land { span, far_height, .. } = self.land;
            let other = dice.one_of([LORRY, BUS]);
            self.add_vehicle(other, [span + other.setback, far_height], -other.setback, 0.0, dice);
        }
    }

    /// From the near bank, `behind` metres back in the queue, to `beyond` metres past the usual flag.
    fn send(&mut self, vehicle: Vehicle, behind: f64, beyond: f64, at: f64, dice: &mut Dice) {
        let goal = self.land.span + vehicle.setback + beyond;
        self.add_vehicle(vehicle, [-vehicle.setback - behind, 0.0], goal, at, dice);
    }

    fn add_vehicle(&mut self, vehicle: Vehicle, start: Point, goal: f64, at: f64, dice: &mut Dice) {
        let mass = stepped(dice, vehicle.masses[0], vehicle.masses[1], 500.0);
        let (id, start) = (vehicle.id, point(start));
        self.traffic.push(format!("{{ vehicle = \"{id}\", start = {start}, goal = {goal}, at = {at}, mass = {mass}, speed = 3.5 }}"));
    }

    fn add_twist(&mut self, twist: Twist, dice: &mut Dice) {
        let Land { span, far_height, bed, .. } = self.land;
        let road_at = |x: f64| far_height * x / span;
        let line = match twist {
            Twist::Gale => format!(
                "wind = {{ speed = {}, gusts = 1 }}",
                dice.sign() * stepped(dice, 45.0, 60.0, 5.0)
            ),
            Twist::Flood => {
                let rise = far_height.min(0.0) - 1.2 - self.water;
                format!(
                    "flood = {{ seconds = 5, rise = {rise:.1}, current = {} }}",
                    dice.sign() * stepped(dice, 6.0, 9.0, 1.0)
                )
            }
            Twist::Quake => format!(
                "quake = {{ at = 0.5, seconds = 7, strength = {} }}",
                stepped(dice, 8.0, 13.0, 1.0)
            ),
            Twist::Boat => {
                self.water = -stepped(dice, 2.5, 3.25, 0.25);
                format!("boats = [{{ vehicle = \"tug\", x = {}, at = 2 }}]", span / 2.0)
            }
            Twist::Ceiling => zone([
                [-1.0, road_at(0.0).max(road_at(-1.0)) + 0.4],
                [span + 1.0, far_height.max(road_at(span + 1.0)) + 0.4],
                [span + 1.0, 6.0],
                [-1.0, 6.0],
            ]),
            Twist::Channel => {
                let [left, right] = [2.5, span - 2.5];
                zone([
                    [left, bed],
                    [right, bed],
                    [right, road_at(right) - 0.5],
                    [left, road_at(left) - 0.5],
                ])
            }
            Twist::Shortage => {
                format!("stock = {{ wood = {} }}", (span * dice.between(0.5, 0.9)).round())
            }
            Twist::Overhang => {
                self.land.anchors.remove(1);
                zone([
                    [span + 0.05, -5.0],
                    [span + 3.0, -5.0],
                    [span + 3.0, 4.0],
                    [span + 0.05, 4.0],
                ])
            }
            Twist::Stiff => {
                self.sag_limit = (span * dice.between(0.08, 0.14)).round().max(1.0) / 100.0;
                return;
            }
            Twist::Oncoming | Twist::Heavy => return,
        };
        self.extra.push(line);
        if matches!(twist, Twist::Gale | Twist::Flood | Twist::Quake) {
            self.biome = "storm";
            self.extra.push(format!("duration = 8\nseed = {}", dice.below(1000)));
        }
    }
}

fn materials(shape: Shape, twist: Twist, dice: &mut Dice) -> Vec<&'static str> {
    let can_hang = matches!(shape, Shape::Towers | Shape::Tower | Shape::Backstays);
    let offers = [
        ("road", 1.0),
        ("heavy-road", if twist == Twist::Heavy { 1.0 } else { 0.25 }),
        ("wood", 1.0),
        (
            "steel",
            if matches!(twist, Twist::Heavy | Twist::Shortage | Twist::Stiff) { 1.0 } else { 0.55 },
        ),
        ("rope", if can_hang { 0.85 } else { 0.45 }),
        ("steel-cable", if can_hang { 0.8 } else { 0.2 }),
        ("stone", if shape == Shape::Ledges { 0.4 } else { 0.0 }),
    ];
    offers.into_iter().filter(|&(_, odds)| dice.chance(odds)).map(|(id, _)| id).collect()
}

/// To the centimetre.
fn point(place: Point) -> String {
    let [x, y] = place.map(|metres| (metres * 100.0).round() / 100.0 + 0.0);
    format!("[{x}, {y}]")
}

fn points(places: &[Point]) -> String {
    places.iter().copied().map(point).collect::<Vec<_>>().join(", ")
}

fn zone(corners: [Point; 4]) -> String {
    format!("no-build = [[{}]]", points(&corners))
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { land, biome, materials, sag_limit, water, margin, .. } = self;
        let top = land
            .anchors
            .iter()
            .map(|[_, y]| y + 1.0)
            .fold(land.far_height.max(0.0) + 4.0, f64::max);
        let bottom = land.anchors.iter().map(|[_, y]| y - 1.0).fold(water - 0.5, f64::min);
        writeln!(f, "biome = \"{biome}\"\nmaterials = {materials:?}\nsag-limit = {sag_limit}")?;
        writeln!(f, "view = [{}]\n", points(&[[-margin, bottom], [land.span + margin, top]]))?;
        writeln!(f, "anchors = [{}]\nground = [", points(&land.anchors))?;
        for row in land.ground.chunks(6) {
            writeln!(f, "  {},", points(row))?;
        }
        writeln!(f, "]\nwater = {water}")?;
        if !land.towers.is_empty() {
            writeln!(f, "rocks = [")?;
            for tower in &land.towers {
                writeln!(
                    f,
                    "  {{ look = \"masonry\", solid = false, points = [{}] }},",
                    points(tower)
                )?;
            }
            writeln!(f, "]")?;
        }
        writeln!(f, "\ntraffic = [\n  {},\n]", self.traffic.join(",\n  "))?;
        self.extra.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
