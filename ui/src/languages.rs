//! The catalog of every language, and which of them suits a player best.

use crate::Catalog;
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use skewback_files::{Files, Report, Source};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// The language that has every text, and that the others fall back on.
const BASE_LANGUAGE: &str = "en";

/// What the folder `text` holds.
pub(crate) struct Languages {
    /// In order of id.
    all: Vec<Language>,
    /// The index of English.
    base: usize,
    pub(crate) english_sources: Vec<Arc<Source>>,
    /// The same language is asked for many times a frame, and negotiating is slow.
    last_match: RefCell<Option<Match>>,
}

/// One language's files.
pub(crate) struct Language {
    /// Their name in lower case, which need not be a valid language tag.
    pub(crate) id: String,
    pub(crate) catalog: Rc<Catalog>,
}

struct Match {
    requested: String,
    index: usize,
}

impl Languages {
    /// Loads English, even where it has no file, and then every other language.
    pub(crate) fn load(files: &Files, report: &mut Report) -> Self {
        let found = files.layered("text").find(|(id, _)| *id == BASE_LANGUAGE);
        let english_sources = found.map(|(_, sources)| sources.to_vec()).unwrap_or_default();
        let english = Rc::new(load_english(&english_sources, files, report));
        let mut all = Vec::new();
        for (id, sources) in files.layered("text") {
            if id != BASE_LANGUAGE {
                let catalog = Catalog::load(id, sources, Some(english.clone()), report);
                all.push(Language { id: id.to_owned(), catalog: Rc::new(catalog) });
            }
        }
        let base = all.partition_point(|language| language.id.as_str() < BASE_LANGUAGE);
        all.insert(base, Language { id: BASE_LANGUAGE.to_owned(), catalog: english });
        Self { all, base, english_sources, last_match: RefCell::default() }
    }

    /// Every language, in order of id.
    pub(crate) fn all(&self) -> &[Language] {
        &self.all
    }

    /// The catalog that content is checked against.
    pub(crate) fn english(&self) -> &Catalog {
        &self.all[self.base].catalog
    }

    /// The nearest there is to an id or a tag such as `fr-CA`, or else English. Of several that
    /// are parted by colons, it is the first for which there is any.
    pub(crate) fn best_for(&self, requested: &str) -> &Language {
        let mut last_match = self.last_match.borrow_mut();
        if let Some(last) = &*last_match
            && last.requested == requested
        {
            return &self.all[last.index];
        }
        let index =
            requested.split(':').find_map(|tag| self.find_id(tag).or_else(|| self.negotiate(tag)));
        let index = index.unwrap_or(self.base);
        *last_match = Some(Match { requested: requested.to_owned(), index });
        &self.all[index]
    }

    fn find_id(&self, requested: &str) -> Option<usize> {
        let wanted = requested.to_lowercase().replace('_', "-");
        self.all.iter().position(|language| language.id.replace('_', "-") == wanted)
    }

    fn negotiate(&self, requested: &str) -> Option<usize> {
        // A system's locale, such as `fr_FR.UTF-8`, may be no valid tag and yet begin with one.
        let primary = requested.split(['-', '_']).next().unwrap_or_default();
        let wanted = convert_vec_str_to_langids_lossy([requested, primary]);
        let ids = self.all.iter().map(|language| &language.id);
        let available = convert_vec_str_to_langids_lossy(ids.clone());
        let found = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
        let best = *found.first()?;
        ids.map(|id| id.parse::<LanguageIdentifier>()).position(|tag| tag.as_ref() == Ok(best))
    }
}

/// Also warns of a mod's keys that look like misspellings of built-in ones.
fn load_english(sources: &[Arc<Source>], files: &Files, report: &mut Report) -> Catalog {
    let english = Catalog::load(BASE_LANGUAGE, sources, None, report);
    let is_built_in = |key: &&str| english.added.iter().all(|added| added.value != *key);
    let built_in: Vec<&str> = english.keys().filter(is_built_in).collect();
    // The game builds these keys from ids, so no file need quote them.
    let is_found_by_id = |key: &str| key.starts_with("content-") || key.starts_with("key-");
    let suspects = english.added.iter().filter(|key| !is_found_by_id(key));
    files.warn_of_slips(suspects, &built_in, report);
    english
}

#[cfg(test)]
mod tests {
    use super::*;
    use skewback_files::Layer;

    fn load(texts: &'static [(&'static str, &'static str)]) -> Languages {
        let mut report = Report::default();
        let files = Files::read(&[(0, Layer::Embedded(texts))], &[("text", "ftl")], &mut report);
        Languages::load(&files, &mut report)
    }

    fn many_languages() -> Languages {
        load(&[
            ("text/de.ftl", ""),
            ("text/en.ftl", ""),
            ("text/fr.ftl", ""),
            ("text/fr-BE.ftl", ""),
            ("text/pirate 2.ftl", ""),
            ("text/pt_BR.ftl", ""),
            ("text/zh-Hans.ftl", ""),
            ("text/zh-Hant.ftl", ""),
        ])
    }

    #[test]
    fn a_language_is_found_however_it_is_spelt() {
        let languages = many_languages();
        for requested in ["fr", "FR", "fr_FR", "fr-CA", "fr_FR.UTF-8", "fr-FR-u-ca-gregory"] {
            assert_eq!(languages.best_for(requested).id, "fr", "{requested}");
        }
    }

    #[test]
    fn a_region_with_its_own_file_gets_it() {
        let languages = many_languages();
        assert_eq!(languages.best_for("fr_BE").id, "fr-be");
        for requested in ["pt-BR", "pt_br", "pt"] {
            assert_eq!(languages.best_for(requested).id, "pt_br", "{requested}");
        }
    }

    #[test]
    fn a_region_implies_its_script() {
        let languages = many_languages();
        assert_eq!(languages.best_for("zh_TW").id, "zh-hant");
        assert_eq!(languages.best_for("zh-HK").id, "zh-hant");
        assert_eq!(languages.best_for("zh_CN").id, "zh-hans");
    }

    #[test]
    fn a_file_for_the_whole_language_comes_before_a_likely_script() {
        let languages = load(&[("text/zh.ftl", ""), ("text/zh-Hant.ftl", "")]);
        assert_eq!(languages.best_for("zh_TW").id, "zh");
    }

    #[test]
    fn a_name_that_is_no_tag_is_chosen_by_its_id() {
        assert_eq!(many_languages().best_for("Pirate 2").id, "pirate 2");
    }

    #[test]
    fn anything_else_gets_english() {
        let languages = many_languages();
        for requested in ["", "C", "POSIX", "und", "ja-JP", "en-GB", "?"] {
            assert_eq!(languages.best_for(requested).id, "en", "{requested}");
        }
    }

    #[test]
    fn the_remembered_answer_follows_the_request() {
        let languages = many_languages();
        for (requested, id) in [("de-AT", "de"), ("de-AT", "de"), ("fr", "fr"), ("de-AT", "de")] {
            assert_eq!(languages.best_for(requested).id, id);
        }
    }

    #[test]
    fn english_is_listed_in_order_even_with_no_file() {
        let languages = load(&[("text/fr.ftl", ""), ("text/de.ftl", "")]);
        let ids: Vec<&str> = languages.all().iter().map(|language| language.id.as_str()).collect();
        assert_eq!(ids, ["de", "en", "fr"]);
    }
}
