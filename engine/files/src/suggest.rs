//! Suggests what was meant by a name that is not known.

/// Beyond this many, a list of the known names is no help.
const MAX_LISTED_CHOICES: usize = 16;
/// Edit distance takes time with the product of the lengths, so a long name is cut to this.
const MAX_NAME_CHARS: usize = 100;
/// A near miss has at most one edit for each this many bytes of its length.
const BYTES_PER_EDIT: usize = 3;
/// The pairs of letters that one search may compare. It then settles for the best so far.
const MAX_STEPS: usize = 200_000;
/// One for each letter of ASCII. Other letters share them.
const LETTER_BUCKETS: usize = 128;
/// Words that people bring from elsewhere, each with what they are likely to mean by it.
const SYNONYMS: [(&str, &str); 8] = [
    ("background", "fill"),
    ("background-color", "fill"),
    ("font-size", "font"),
    ("border-radius", "radius"),
    ("onclick", "action"),
    ("on-click", "action"),
    ("test", "run"),
    ("editor", "site"),
];

/// The end of a message about an unknown name: "; did you mean `x`?" for a near miss, the choices
/// when they are few, or nothing.
pub fn did_you_mean(name: &str, known: impl IntoIterator<Item: AsRef<str>>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    if let Some(meant) = nearest(name, &known) {
        return format!("; did you mean `{meant}`?");
    }
    if known.is_empty() || known.len() > MAX_LISTED_CHOICES {
        return String::new();
    }
    let choices: Vec<String> = known.iter().map(|other| format!("`{}`", other.as_ref())).collect();
    format!("; expected {}", choices.join(", "))
}

/// The known name that `name` is a synonym or a misspelling of. Ties go by the alphabet.
pub(crate) fn nearest<'a>(name: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let name: String = name.chars().take(MAX_NAME_CHARS).flat_map(char::to_lowercase).collect();
    let known = known.iter().map(AsRef::as_ref);
    if let Some(synonym) = known.clone().find(|&other| SYNONYMS.contains(&(&name, other))) {
        return Some(synonym);
    }
    let mut most_edits = name.len().div_ceil(BYTES_PER_EDIT);
    let letters = Letters::of(&name);
    let mut candidates: Vec<_> = known.map(|other| (letters.fewest_edits(other), other)).collect();
    candidates.retain(|&(fewest_edits, _)| fewest_edits <= most_edits);
    candidates.sort_by_key(|&(fewest_edits, _)| fewest_edits);

    let mut closest = None;
    let mut steps = 0;
    for (fewest_edits, other) in candidates {
        steps += name.len() * other.len();
        if fewest_edits > most_edits || steps > MAX_STEPS {
            break;
        }
        let edits = strsim::damerau_levenshtein(&name, other);
        if edits < most_edits || (edits == most_edits && closest.is_none_or(|best| other < best)) {
            (most_edits, closest) = (edits, Some(other));
        }
    }
    closest
}

/// A name's letters in no order, which rule out most other names far sooner than edit distance.
struct Letters {
    /// How many fall in each bucket. A name is cut short enough for a byte to hold that.
    counts: [u8; LETTER_BUCKETS],
    total: usize,
}

impl Letters {
    fn of(name: &str) -> Self {
        let mut counts = [0; LETTER_BUCKETS];
        for letter in name.chars() {
            counts[letter as usize % LETTER_BUCKETS] += 1;
        }
        Self { counts, total: name.chars().count() }
    }

    /// Each letter that only one of the names has takes an edit.
    fn fewest_edits(&self, other: &str) -> usize {
        let mut unmatched = self.counts;
        let mut shared = 0;
        let mut length = 0;
        // A name this long is too far off, whatever follows.
        for letter in other.chars().take(4 * MAX_NAME_CHARS) {
            let count = &mut unmatched[letter as usize % LETTER_BUCKETS];
            shared += usize::from(*count > 0);
            *count = count.saturating_sub(1);
            length += 1;
        }
        self.total.max(length) - shared
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_or_a_synonym_is_suggested() {
        let known = ["budget", "fill", "text", "run"];
        assert_eq!(did_you_mean("BUDGTE", known), "; did you mean `budget`?");
        assert_eq!(did_you_mean("background", known), "; did you mean `fill`?");
        assert_eq!(did_you_mean("test", known), "; did you mean `run`?");
    }

    #[test]
    fn ruling_names_out_never_changes_the_answer() {
        let mut words = vec![String::new()];
        for index in 0..121 {
            words.extend(['a', 'b', 'é'].map(|letter| format!("{}{letter}", words[index])));
        }
        let known: Vec<&str> = words.iter().rev().step_by(7).map(String::as_str).collect();
        for name in &words {
            let edits =
                known.iter().map(|&other| (strsim::damerau_levenshtein(name, other), other));
            let best = edits.min().filter(|(edits, _)| *edits <= name.len().div_ceil(3));
            assert_eq!(nearest(name, &known), best.map(|(_, other)| other), "{name}");
        }
    }

    #[test]
    fn one_is_found_among_very_many() {
        let known: Vec<String> = (0..40_000).map(|number| format!("timber-{number}")).collect();
        assert_eq!(nearest("timbre-39876", &known), Some("timber-39876"));
    }

    #[test]
    fn choices_are_listed_only_when_few() {
        assert_eq!(did_you_mean("purple", ["on", "off"]), "; expected `on`, `off`");
        assert_eq!(did_you_mean("purple", ["on"; MAX_LISTED_CHOICES + 1]), "");
        assert_eq!(did_you_mean("purple", [""; 0]), "");
    }
}
