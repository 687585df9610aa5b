//! Finds what a winning bridge can do without, and what in it could be cheaper.

use crate::palette::{is_plain, reaches};
use crate::site::Site;
use crate::spot::Spot;
use crate::trial::{self, Breakage};
use crate::{Brief, Progress, Watcher, parallel};
use skewback_rules::{Action, Crossing, Design, End, Forecast, Level, Material, Outcome};
use std::collections::BTreeSet;

/// Changes that are tested together. It is fixed, so that the threads do not change the answer.
const BATCH: usize = 8;

/// Changes to a bridge that win when they are all made, with no star or challenge lost.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trim {
    /// The greatest saving first.
    pub cuts: Vec<Cut>,
    /// The bridge with all of them made, as [`Action::Load`] takes it.
    pub members: Vec<(String, [End; 2])>,
    /// What that costs.
    pub cost: u32,
    /// Whether the tries ran out while there was more to look at.
    pub is_cut_short: bool,
}

/// One member that can go, or be cheaper.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cut {
    /// The joints that it joins.
    pub ends: [End; 2],
    /// The id of its material.
    pub material: String,
    /// That of the material that would do instead. With none, it can go.
    pub instead: Option<String>,
    /// What that saves.
    pub saving: f64,
    /// Its worst ratio of force to strength in the bridge as it was, tension positive.
    pub ratio: f64,
}

/// Members by their index in the bridge as it was, and what they become: a material's index, or nothing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    members: Vec<usize>,
    to: Option<usize>,
}

struct Piece<'a> {
    ends: [End; 2],
    /// With its settings.
    written: String,
    material: &'a Material,
    length: f64,
    ratio: f64,
    /// Its mirror image, if that is another member like it.
    twin: Option<usize>,
}

/// What has become of a member.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    Changed(usize),
    Gone,
}

struct Trimmer<'a> {
    brief: &'a Brief,
    ride: &'a [Action],
    pieces: Vec<Piece<'a>>,
    fates: Vec<Fate>,
}

/// Trims a design, in at most the brief's tries. `ride` is the rider's input.
///
/// It gives nothing if the design does not cross, or once the watcher no longer wants it.
pub fn trim(
    brief: &Brief,
    design: &Design,
    ride: &[Action],
    watcher: &dyn Watcher,
) -> Option<Trim> {
    let forecast = Forecast::new(brief.level.clone(), design, || watcher.is_wanted())?;
    let pieces = pieces_of(brief, design, &forecast)?;
    let mut trimmer = Trimmer { brief, ride, fates: vec![Fate::Kept; pieces.len()], pieces };
    let before = trimmer.test(&trimmer.fates, watcher)?;
    let mut threads = vec![(); brief.threads.clamp(1, BATCH)];
    // Taking a member away may free another, so those that failed are tried again until none is.
    let mut failed: BTreeSet<Change> = BTreeSet::new();
    let mut has_changed = false;
    let mut tried = 0;
    let is_cut_short = loop {
        let mut batch = trimmer.changes();
        batch.retain(|change| !failed.contains(change));
        batch.truncate(BATCH);
        if batch.is_empty() && std::mem::take(&mut has_changed) {
            failed.clear();
            continue;
        }
        if batch.is_empty() || brief.tries.is_some_and(|limit| tried >= limit) {
            break !batch.is_empty();
        }
        let passes = parallel::map(&mut threads, batch.len(), |(), index| {
            let after = trimmer.test(&trimmer.after(&batch[index]), watcher);
            after.is_some_and(|after| is_as_good(&after, &before, &brief.level))
        });
        if !watcher.is_wanted() {
            return None;
        }
        tried += batch.len() as u64;
        if let Some(first) = passes.iter().position(|&passes| passes) {
            trimmer.fates = trimmer.after(&batch[first]);
            has_changed = true;
        }
        failed.extend(
            batch.into_iter().zip(passes).filter(|(_, passes)| !passes).map(|(change, _)| change),
        );
        watcher.hear(Progress { tried, cost: Some(trimmer.design(&trimmer.fates).cost()) });
    };
    let design = trimmer.design(&trimmer.fates);
    Some(Trim { cuts: trimmer.cuts(), members: design.listed(), cost: design.cost(), is_cut_short })
}

fn is_as_good(after: &Outcome, before: &Outcome, level: &Level) -> bool {
    let keeps_margin =
        after.peak_ratio < level.target_ratio || before.peak_ratio >= level.target_ratio;
    keeps_margin
        && after.broken <= before.broken
        && after.stars(level) >= before.stars(level)
        && before.challenges.iter().all(|challenge| after.challenges.contains(challenge))
}

fn pieces_of<'a>(brief: &'a Brief, design: &Design, forecast: &Forecast) -> Option<Vec<Piece<'a>>> {
    let level = &brief.level;
    let site = Site::survey(level, brief.grid);
    let sorted = |[a, b]: [Spot; 2]| [a.min(b), a.max(b)];
    let lines: Vec<[Spot; 2]> = design
        .members()
        .map(|member| Some(sorted(level.places(member.ends)?.map(Spot::at))))
        .collect::<Option<_>>()?;
    let indices: std::collections::BTreeMap<_, _> = design
        .members()
        .zip(&lines)
        .zip(0..)
        .map(|((member, &line), index)| ((line, &member.material), index))
        .collect();
    let mut pieces = Vec::new();
    for (index, (member, line)) in design.members().zip(&lines).enumerate() {
        let image = sorted(line.map(|end| site.mirrored(end)));
        pieces.push(Piece {
            ends: member.ends,
            written: member.written_material(),
            material: level.material(&member.material)?,
            length: line[0].distance(line[1]),
            ratio: f64::from(forecast.worst[index]),
            twin: indices.get(&(image, &member.material)).copied().filter(|&twin| twin != index),
        });
    }
    Some(pieces)
}

impl Trimmer<'_> {
    fn price(&self, member: usize, fate: Fate) -> f64 {
        let piece = &self.pieces[member];
        match fate {
            Fate::Kept => piece.material.price * piece.length,
            Fate::Changed(material) => self.brief.level.materials[material].price * piece.length,
            Fate::Gone => 0.0,
        }
    }

    /// All that would save something, the likeliest and greatest first. Mirror images go together if they can.
    fn changes(&self) -> Vec<Change> {
        let level = &self.brief.level;
        let mut changes: Vec<(f64, Change)> = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            let fate = self.fates[index];
            let suits = |&choice: &usize| {
                let other = &level.materials[choice];
                let is_simple =
                    |material: &Material| is_plain(material) && material.spring.is_none();
                is_simple(other) && is_simple(piece.material) && reaches(other, piece.length)
            };
            let twin = piece.twin.filter(|&twin| twin > index && self.fates[twin] == fate);
            for to in (0..level.materials.len()).filter(suits).map(Some).chain([None]) {
                let saving = self.price(index, fate)
                    - self.price(index, to.map_or(Fate::Gone, Fate::Changed));
                if saving > 0.0 {
                    let worth = saving * (1.05 - piece.ratio.abs().min(1.0));
                    changes.extend(
                        twin.map(|twin| (2.0 * worth, Change { members: vec![index, twin], to })),
                    );
                    changes.push((worth, Change { members: vec![index], to }));
                }
            }
        }
        changes.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        changes.into_iter().map(|(_, change)| change).collect()
    }

    fn after(&self, change: &Change) -> Vec<Fate> {
        let mut fates = self.fates.clone();
        for &member in &change.members {
            fates[member] = change.to.map_or(Fate::Gone, Fate::Changed);
        }
        fates
    }

    fn design(&self, fates: &[Fate]) -> Design {
        let level = &self.brief.level;
        let member = |(piece, fate): (&Piece, &Fate)| match *fate {
            Fate::Kept => Some((piece.written.clone(), piece.ends)),
            Fate::Changed(material) => Some((level.materials[material].id.clone(), piece.ends)),
            Fate::Gone => None,
        };
        Design::overspending(
            level,
            &self.pieces.iter().zip(fates).filter_map(member).collect::<Vec<_>>(),
        )
    }

    /// It gives nothing unless the bridge crosses.
    fn test(&self, fates: &[Fate], watcher: &dyn Watcher) -> Option<Outcome> {
        let design = self.design(fates);
        if design.set_aside().next().is_some() {
            return None;
        }
        let mut crossing = Crossing::new(self.brief.level.clone(), &design).ok()?;
        for action in self.ride {
            if let Action::Ride { step, control, pressed } = *action {
                crossing.ride(step, control, pressed);
            }
        }
        trial::run(&mut crossing, Breakage::IsAllowed, watcher)?;
        Some(crossing.so_far().clone()).filter(|outcome| outcome.crossed)
    }

    fn cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for (index, (piece, &fate)) in self.pieces.iter().zip(&self.fates).enumerate() {
            let instead = match fate {
                Fate::Kept => continue,
                Fate::Changed(material) => Some(self.brief.level.materials[material].id.clone()),
                Fate::Gone => None,
            };
            let saving = self.price(index, Fate::Kept) - self.price(index, fate);
            cuts.push(Cut {
                ends: piece.ends,
                material: piece.material.id.clone(),
                instead,
                saving,
                ratio: piece.ratio,
            });
        }
        cuts.sort_by(|a, b| b.saving.total_cmp(&a.saving));
        cuts
    }
}
