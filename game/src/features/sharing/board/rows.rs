//! A board as the rows of its two lists. They are read many times a frame, so they are kept until
//! something that they were made from changes.

use super::{Board, Entry, Findings, Ranking};
use crate::content::Content;
use skewback_ui::{Catalog, Datum, Rows, Type};
use std::rc::Rc;

pub(crate) const RANKED_FIELDS: &[(&str, Type)] = &[
    ("id", Type::Text),
    ("player", Type::Text),
    ("rank", Type::Number),
    ("cost", Type::Number),
    ("load", Type::Number),
    ("broken", Type::Number),
    ("helped", Type::Bool),
];

pub(crate) const APART_FIELDS: &[(&str, Type)] =
    &[("id", Type::Text), ("name", Type::Text), ("reason", Type::Text)];

pub(super) struct RankedRows {
    /// Entries are only ever added, so their number tells one state of the findings from another.
    entry_count: usize,
    ranking: Ranking,
    level: String,
    rows: Rows,
}

pub(super) struct ApartRows {
    entry_count: usize,
    level: String,
    content: Rc<Content>,
    catalog: Rc<Catalog>,
    rows: Rows,
}

impl Board {
    /// A level's proven crossings, the best first.
    pub(crate) fn ranked_rows(&self, ranking: Ranking, level: &str) -> Rows {
        self.read(|found| {
            let entry_count = found.entries.len();
            if let Some(kept) = &*self.ranked.borrow()
                && kept.entry_count == entry_count
                && kept.ranking == ranking
                && kept.level == level
            {
                return kept.rows.clone();
            }
            let rows = make_ranked_rows(found, ranking, level);
            let level = level.to_owned();
            self.ranked.replace(Some(RankedRows {
                entry_count,
                ranking,
                level,
                rows: rows.clone(),
            }));
            rows
        })
    }

    /// The files that do not count, for this level or for none that is known.
    pub(crate) fn apart_rows(
        &self,
        level: &str,
        content: &Rc<Content>,
        catalog: &Rc<Catalog>,
    ) -> Rows {
        self.read(|found| {
            let entry_count = found.entries.len();
            if let Some(kept) = &*self.apart.borrow()
                && kept.entry_count == entry_count
                && kept.level == level
                && Rc::ptr_eq(&kept.content, content)
                && Rc::ptr_eq(&kept.catalog, catalog)
            {
                return kept.rows.clone();
            }
            let rows = make_apart_rows(found, level, content, catalog);
            self.apart.replace(Some(ApartRows {
                entry_count,
                level: level.to_owned(),
                content: content.clone(),
                catalog: catalog.clone(),
                rows: rows.clone(),
            }));
            rows
        })
    }
}

fn path(entry: &Entry) -> Datum {
    Datum::text(entry.file.display().to_string())
}

fn make_ranked_rows(found: &Findings, ranking: Ranking, level: &str) -> Rows {
    let mut rows = Vec::new();
    for (entry, rank) in ranking.of(&found.entries, level).into_iter().zip(1_u32..) {
        rows.push(vec![
            path(entry),
            Datum::text(&entry.player),
            Datum::Number(rank.into()),
            Datum::Number(entry.cost.into()),
            Datum::Number(entry.load),
            Datum::Number(entry.broken.into()),
            Datum::Bool(entry.is_helped),
        ]);
    }
    rows.into()
}

fn make_apart_rows(found: &Findings, level: &str, content: &Content, catalog: &Catalog) -> Rows {
    let mut rows = Vec::new();
    for entry in &found.entries {
        let Some(fault) = &entry.fault else { continue };
        if entry.level == level || content.level(&entry.level).is_none() {
            let reason = fault.in_words(catalog);
            rows.push(vec![path(entry), Datum::text(entry.file_name()), Datum::text(reason)]);
        }
    }
    rows.into()
}
