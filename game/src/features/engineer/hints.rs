//! Hints in three steps: a sentence, the next few members as ghosts, and a whole bridge.

use super::portfolio::Priced;
use crate::features::common::{
    Context, Likeness, Members, Outbox, Request, note_bridge_shown, note_shown,
};
use crate::saves::StoredDesign;
use crate::view::DesignGeometry;
use skewback_rules::{Action, Design, Member};
use skewback_ui::Argument;
use std::collections::BTreeSet;

/// Besides the road, which comes all at once.
const MEMBERS_A_HINT: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Step {
    #[default]
    None,
    Sentence,
    Members,
    Bridge,
}

#[derive(Default)]
pub(super) struct Hints {
    /// What has been asked for, while the level is being studied.
    question: Option<Step>,
    pub(super) step: Step,
    /// The one that all the steps lead to.
    design: Option<Priced>,
    /// Those of its members that have been shown.
    revealed: Members,
    /// Those of them that are not yet built.
    ghosts: Design,
    geometry: Option<DesignGeometry>,
}

impl Hints {
    pub(super) fn ask(&mut self, step: Step) {
        self.question = Some(step);
    }

    pub(super) fn forget_question(&mut self) {
        self.question = None;
    }

    pub(super) fn put_away(&mut self) {
        *self = Self::default();
    }

    pub(super) fn answer<'a>(
        &mut self,
        designs: impl DoubleEndedIterator<Item = &'a Priced>,
        cx: &Context,
        outbox: &mut Outbox,
    ) {
        let Some(step) = self.question.take() else { return };
        if self.design.is_none() {
            self.design = nearest_to_bridge(designs, cx).cloned();
        }
        let Some(design) = &self.design else { return };
        self.step = step;
        if step == Step::Bridge {
            self.revealed.clone_from(&design.members);
            note_bridge_shown(&design.members, cx, outbox);
        } else if step == Step::Members {
            self.reveal_more(cx, outbox);
        }
        self.follow_bridge(cx);
    }

    fn reveal_more(&mut self, cx: &Context, outbox: &mut Outbox) {
        let Some(design) = &self.design else { return };
        let level = &cx.level.rules;
        let mut missing = unbuilt(&design.members, cx);
        missing.retain(|member| !self.revealed.contains(member));
        let missing = Design::overspending(level, &missing);
        let is_road = |member: &&Member| {
            level
                .material(&member.material)
                .is_some_and(|material| level.is_roadway(material, member.ends))
        };
        let rest = missing.members().filter(|member| !is_road(member)).take(MEMBERS_A_HINT);
        let next = missing.members().filter(is_road).chain(rest);
        self.revealed.extend(next.map(|member| (member.written_material(), member.ends)));
        note_shown(self.revealed.clone(), cx, outbox);
    }

    /// A ghost goes once it has been built.
    pub(super) fn follow_bridge(&mut self, cx: &Context) {
        if !self.revealed.is_empty() {
            self.ghosts = Design::overspending(&cx.level.rules, &unbuilt(&self.revealed, cx));
            self.geometry = Some(DesignGeometry::new(cx.level, &self.ghosts));
        }
    }

    /// Adds the ghosts to the player's bridge, or puts the whole bridge in its place. It can be undone.
    pub(super) fn place(&self, cx: &Context, outbox: &mut Outbox) {
        if self.ghost_count() == 0 {
            return;
        }
        if self.step == Step::Bridge {
            keep_bridge(cx, outbox);
            outbox.load(Action::Load(self.revealed.clone()));
            return;
        }
        let ghosts = self.ghosts.listed();
        let mut members = cx.session.design().listed();
        members.retain(|(_, ends)| ghosts.iter().all(|(_, other)| other != ends));
        let together = Design::overspending(&cx.level.rules, &[&members[..], &ghosts].concat());
        let placed: BTreeSet<_> = together.members().map(|member| member.ends).collect();
        let fitting: Members =
            ghosts.iter().filter(|(_, ends)| placed.contains(ends)).cloned().collect();
        let mut members = cx.session.design().listed();
        members.retain(|(_, ends)| fitting.iter().all(|(_, other)| other != ends));
        outbox.load(Action::Load([&members[..], &fitting].concat()));
        if fitting.len() < ghosts.len() {
            outbox.say("engineer-no-room");
        }
    }

    pub(super) fn geometry(&self) -> Option<&DesignGeometry> {
        self.geometry.as_ref()
    }

    pub(super) fn ghost_count(&self) -> usize {
        self.ghosts.members().count()
    }

    /// Whether some of the design is neither built nor shown.
    pub(super) fn has_more(&self, cx: &Context) -> bool {
        let design = self.design.as_ref();
        design.is_some_and(|design| unbuilt(&design.members, cx).len() > self.ghost_count())
    }

    pub(super) fn sentence(&self, cx: &Context) -> String {
        let Some(design) = &self.design else { return String::new() };
        let materials = material_names(&design.members, cx);
        let arguments = [
            ("form", Argument::Text(design.form.id().into())),
            ("materials", Argument::Text(materials)),
        ];
        cx.catalog().say("engineer-sentence", &arguments)
    }

    pub(super) fn ghost_materials(&self, cx: &Context) -> String {
        material_names(&self.ghosts.listed(), cx)
    }
}

/// So that a hint goes on from what the player has begun. Of equals, it is the first.
fn nearest_to_bridge<'a>(
    designs: impl DoubleEndedIterator<Item = &'a Priced>,
    cx: &Context,
) -> Option<&'a Priced> {
    let level = &cx.level.rules;
    let bridge = Likeness::of(&cx.session.design().listed(), level);
    let shared = |design: &&Priced| {
        design.members.iter().filter(|(_, ends)| bridge.has(*ends, level)).count()
    };
    designs.rev().max_by_key(shared)
}

/// Puts the player's bridge in a slot, since the undo history does not outlast the game.
fn keep_bridge(cx: &Context, outbox: &mut Outbox) {
    let name = cx.catalog().say("slot-before-hint", &[]);
    let design = StoredDesign::of(cx.session.design(), &cx.level.rules);
    let has_room =
        cx.saves.designs(&cx.level.id).is_some_and(|designs| designs.has_room_for(&name, &design));
    if has_room && design.member_count() > 0 {
        outbox.push(Request::SetSlot { name, design: Some(design) });
    }
}

fn unbuilt(members: &Members, cx: &Context) -> Members {
    let built: BTreeSet<_> = cx.session.design().listed().into_iter().collect();
    members.iter().filter(|member| !built.contains(member)).cloned().collect()
}

fn material_names(members: &Members, cx: &Context) -> String {
    let is_used =
        |id: &&String| members.iter().any(|(written, _)| written.split('(').next() == Some(id));
    let ids = cx.level.rules.materials.iter().map(|material| &material.id).filter(is_used);
    ids.map(|id| cx.material_name(id)).collect::<Vec<_>>().join(", ")
}
