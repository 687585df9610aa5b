//! Suggests what was meant by a name that is not known.

/// Beyond this many, a list of the known names is no help.
const MAX_LISTED_CHOICES: usize = 16;
/// Edit distance takes time with the product of the lengths, so a long name is cut to this.
const MAX_NAME_CHARS: usize = 100;
/// A near miss has at most one edit for each this many bytes of its length.
const BYTES_PER_EDIT: usize = 3;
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
    let (distance, closest) =
        known.map(|other| (strsim::damerau_levenshtein(&name, other), other)).min()?;
    (distance <= name.len().div_ceil(BYTES_PER_EDIT)).then_some(closest)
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
    fn choices_are_listed_only_when_few() {
        assert_eq!(did_you_mean("purple", ["on", "off"]), "; expected `on`, `off`");
        assert_eq!(did_you_mean("purple", ["on"; MAX_LISTED_CHOICES + 1]), "");
        assert_eq!(did_you_mean("purple", [""; 0]), "");
    }
}
