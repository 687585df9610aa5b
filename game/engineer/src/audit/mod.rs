//! Plays against a level, to find whatever wins it without the idea that it was made for.

mod tricks;

use crate::brief::with_ride;
use crate::forms::Repertoire;
use crate::palette::{is_plain, is_strut};
use crate::search::Search;
use crate::site::Site;
use crate::trial::{self, Breakage};
use crate::{Brief, Form, Progress, Proposal, Watcher};
use skewback_rules::{Action, Design, Level, Material};
use tricks::Trickster;

/// A tidy design by a person costs about this many times the Engineer's cheapest.
const PAR_MARGIN: f64 = 1.12;
/// As shares of par, what one member or a plain truss must cost, and any design, to be too cheap.
const WELL_UNDER_PAR: f64 = 0.75;
const FAR_UNDER_PAR: f64 = 0.55;
/// So many of the materials that a level teaches are each done without.
const MAX_LESSONS: usize = 4;
/// Among what a level teaches, it says that a truss is the idea, and so no way round it.
pub const TRUSS_LESSON: &str = "truss";

/// What playing against a level has found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// Whether anything was found that wins within the budget.
    pub is_winnable: bool,
    /// The cheapest proper bridge that crosses, which may be over the budget.
    pub cheapest: Option<Proposal>,
    /// A fair par, if a proper bridge wins.
    pub suggested_par: Option<u32>,
    /// The cheapest of each kind, the cheapest first.
    pub bypasses: Vec<Bypass>,
    /// The tries that were made.
    pub tried: u64,
}

/// A design that wins too cheaply.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bypass {
    /// What it is.
    pub kind: Trick,
    /// What it costs.
    pub cost: u32,
    /// The stars that it earns.
    pub stars: u8,
    /// They build it, and ride it if need be.
    pub actions: Vec<Action>,
    /// For [`Trick::WithoutMaterial`], the ids of those that it does without.
    pub without: Vec<String>,
}

/// A way round a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Trick {
    /// No bridge at all.
    Nothing,
    /// One straight stroke.
    OneMember,
    /// A road that hangs by itself.
    Hammock,
    /// One curve that is driven on, with nothing else.
    BareArc,
    /// A fixed bridge that clears what it was meant to open for.
    Hump,
    /// A jump, where a road was meant to go across.
    Ramp,
    /// A truss from bank to bank.
    PlainTruss,
    /// A bridge without the material that the level teaches.
    WithoutMaterial,
    /// Any other that costs little more than half of par.
    FarUnderPar,
}

impl Trick {
    /// The word for it in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::OneMember => "one-member",
            Self::Hammock => "hammock",
            Self::BareArc => "bare-arc",
            Self::Hump => "hump",
            Self::Ramp => "ramp",
            Self::PlainTruss => "plain-truss",
            Self::WithoutMaterial => "without-material",
            Self::FarUnderPar => "far-under-par",
        }
    }

    /// The most that it can cost and be a bypass. A level may be meant to be won by one member or a
    /// truss, and its par then shows that.
    fn ceiling(self, level: &Level) -> u32 {
        let share = match self {
            Self::OneMember | Self::PlainTruss => WELL_UNDER_PAR,
            Self::FarUnderPar => FAR_UNDER_PAR,
            _ => 1.0,
        };
        (f64::from(level.par.min(level.budget)) * share) as u32
    }
}

/// A par that a player can meet, where the Engineer's cheapest costs so much. It is a round number.
pub fn fair_par(cheapest: u32) -> u32 {
    let step = match cheapest {
        0..200 => 5,
        200..2000 => 10,
        2000..20_000 => 50,
        _ => 500,
    };
    ((f64::from(cheapest) * PAR_MARGIN) as u32).div_ceil(step).saturating_mul(step)
}

/// A search that is kept from some forms or materials, and whatever it wins with is a trick.
struct Handicapped<'a> {
    kind: Trick,
    without: Vec<String>,
    search: Search<'a>,
}

/// Plays until the brief's tries are spent on proper bridges, or the watcher no longer wants it.
///
/// `teaches` are the ids of the materials that the level is about. With none, they are guessed. The
/// brief's own design is only tested, so that it proves a win but steers no search.
pub fn audit(brief: &Brief, teaches: &[String], watcher: &dyn Watcher) -> Audit {
    let known = brief.from.as_ref().and_then(|design| prove(brief, design, watcher));
    let brief = Brief { keeps_dear_designs: true, from: None, ..brief.clone() };
    let site = Site::survey(&brief.level, brief.grid);
    let mut proper = Search::start(&brief, &site, Repertoire::new(&site, |_| true), watcher);
    let mut handicapped = handicaps(&brief, &site, teaches, watcher);
    let mut trickster = Trickster::new(&brief, &site, teaches);
    let mut turn = 0;
    while watcher.is_wanted() {
        trickster.take_round(watcher);
        if !proper.can_go_on() {
            break;
        }
        proper.take_round(watcher);
        let count = handicapped.len();
        if let Some(next) = handicapped.get_mut(turn % count.max(1))
            && next.search.can_go_on()
        {
            next.search.take_round(watcher);
        }
        turn += 1;
        watcher.hear(proper.progress());
    }

    let Progress { tried, .. } = proper.progress();
    let cheapest = proper.study().designs.into_iter().next();
    let mut found: Vec<(Trick, Vec<String>, Proposal)> = Vec::new();
    for Handicapped { kind, without, search } in handicapped {
        found.extend(search.study().designs.into_iter().next().map(|best| (kind, without, best)));
    }
    let rivals = found.iter().map(|(_, _, best)| best);
    let cheapest =
        cheapest.iter().chain(rivals).chain(&known).min_by_key(|best| best.cost).cloned();
    if let Some(best) = &cheapest {
        let kind = if best.form == Form::Nothing { Trick::Nothing } else { Trick::FarUnderPar };
        found.push((kind, Vec::new(), best.clone()));
    }

    let mut bypasses = trickster.finish();
    for (kind, without, best) in found {
        let is_known = |other: &Bypass| {
            other.cost == best.cost && (kind == Trick::FarUnderPar || kind == other.kind)
        };
        // With nothing to build from, there is nothing to get round.
        let is_a_trick = !brief.level.materials.is_empty()
            && (best.form == Form::Nothing) == (kind == Trick::Nothing);
        if is_a_trick && best.cost <= kind.ceiling(&brief.level) && !bypasses.iter().any(is_known) {
            let design = Design::overspending(&brief.level, &best.members);
            bypasses.extend(
                play(&brief, kind, &design, &|| true).map(|bypass| Bypass { without, ..bypass }),
            );
        }
    }
    bypasses.sort_by_key(|bypass| (bypass.cost, bypass.kind));
    let within_budget = cheapest.as_ref().filter(|best| best.cost <= brief.level.budget);
    Audit {
        is_winnable: within_budget.is_some() || trickster.has_won(),
        suggested_par: within_budget.map(|best| fair_par(best.cost).min(brief.level.budget)),
        cheapest,
        bypasses,
        tried,
    }
}

fn handicaps<'a>(
    brief: &'a Brief,
    site: &'a Site,
    teaches: &[String],
    watcher: &dyn Watcher,
) -> Vec<Handicapped<'a>> {
    let mut all = Vec::new();
    let mut add = |kind, without: Vec<String>, repertoire: Repertoire| {
        if !repertoire.forms.is_empty() {
            all.push(Handicapped {
                kind,
                without,
                search: Search::start(brief, site, repertoire, watcher),
            });
        }
    };
    let level = &site.level;
    let must_open =
        !level.phases.is_empty() && level.materials.iter().any(|material| material.winch.is_some());
    let mut trusses = Repertoire::new(site, |material| {
        is_strut(material) || (is_plain(material) && material.road)
    });
    trusses.forms.retain(|(form, _)| matches!(form, Form::Warren | Form::Pratt));
    let (of_materials, of_trusses): (Vec<String>, Vec<String>) =
        teaches.iter().cloned().partition(|id| id != TRUSS_LESSON || level.material(id).is_some());
    if must_open {
        add(Trick::Hump, Vec::new(), trusses);
    } else if of_trusses.is_empty() {
        add(Trick::PlainTruss, Vec::new(), trusses);
    }
    for without in lessons(site, &of_materials).into_iter().take(MAX_LESSONS) {
        let repertoire = Repertoire::new(site, |material| !without.contains(&material.id));
        add(Trick::WithoutMaterial, without, repertoire);
    }
    all
}

/// Each is a set of materials of which a bridge is meant to need one. An unusual kind would not be on
/// offer unless it were, and nor would cables where there is something to hang them from.
fn lessons(site: &Site, teaches: &[String]) -> Vec<Vec<String>> {
    if !teaches.is_empty() {
        return teaches.iter().map(|id| vec![id.clone()]).collect();
    }
    let top = site.ways.iter().flat_map(|way| &way.corners).map(|corner| corner.y).reduce(f64::max);
    let can_hang =
        top.is_some_and(|top| site.supports.iter().any(|support| support.place().y > top + 1.0));
    let kinds: [&dyn Fn(&Material) -> bool; 6] = [
        &|material| material.winch.is_some(),
        &|material| material.stone.is_some(),
        &|material| material.is_pile,
        &|material| material.welds && !material.is_pile,
        &|material| material.spring.is_some(),
        &|material| can_hang && material.cable && material.winch.is_none(),
    ];
    let ids = |is_of_kind: &dyn Fn(&Material) -> bool| -> Vec<String> {
        let materials = site.level.materials.iter().filter(|material| is_of_kind(material));
        materials.map(|material| material.id.clone()).collect()
    };
    kinds.into_iter().map(ids).filter(|ids| !ids.is_empty()).collect()
}

/// A design as a proper bridge, if it wins.
fn prove(brief: &Brief, design: &Design, watcher: &dyn Watcher) -> Option<Proposal> {
    let mut crossing = trial::start(&brief.level, design)?;
    trial::run(&mut crossing, Breakage::IsAllowed, watcher)?;
    let outcome = crossing.so_far();
    outcome.is_win().then(|| Proposal::new(&brief.level, Form::Given, design, outcome.peak_ratio))
}

/// Tests a design as a player would, who does not mind what breaks. It gives nothing unless it wins.
fn play(brief: &Brief, kind: Trick, design: &Design, watcher: &dyn Watcher) -> Option<Bypass> {
    let level = &brief.level;
    let mut crossing = trial::start(level, design)?;
    trial::run(&mut crossing, Breakage::IsAllowed, watcher)?;
    let outcome = crossing.so_far();
    outcome.is_win().then(|| Bypass {
        kind,
        cost: outcome.cost,
        stars: outcome.stars(level),
        actions: with_ride(level, design.actions(level)),
        without: Vec::new(),
    })
}
