//! Checks the action strings in content against those that the game and the UI accept.

use super::{Scope, Template};
use crate::ActionSpec;
use skewback_files::{At, Report, Span};

/// Stands for a `{binding}` while an action is checked, since its value is not yet known.
const HOLE: &str = "\0";

/// Why an action does not fit an [`ActionSpec`] with its verb.
enum Mismatch<'a> {
    ArgumentCount,
    UnknownWord { word: String, argument: &'a str, allowed: &'a [String] },
}

impl Template {
    /// Parses an action string, and checks it as far as its holes allow.
    pub(crate) fn action(text: &At<String>, scope: &Scope, report: &mut Report) -> Option<Self> {
        let template = Self::parse(text, scope, report)?;
        let outline = template.fill_with(|_| HOLE.to_owned(), HOLE);
        let verb = outline.split(':').next().unwrap_or_default().trim().to_lowercase();
        if verb.contains(HOLE) {
            return Some(template);
        }
        let fits = |spec: &ActionSpec| spec.verb == verb && spec.check(&outline).is_ok();
        if scope.manifest.actions.iter().any(fits) {
            return Some(template);
        }
        let ui_actions = scope.ui_actions();
        if ui_actions.iter().any(fits) {
            return Some(template);
        }
        let specs: Vec<&ActionSpec> = ui_actions.iter().chain(&scope.manifest.actions).collect();
        report_mismatch(&verb, &outline, &specs, &text.span, report);
        None
    }
}

/// Explains an action that fits none of `specs`, by the one that it comes nearest to.
fn report_mismatch(
    verb: &str,
    outline: &str,
    specs: &[&ActionSpec],
    span: &Span,
    report: &mut Report,
) {
    let mut forms = Vec::new();
    for spec in specs.iter().filter(|spec| spec.verb == verb) {
        if let Err(Mismatch::UnknownWord { word, argument, allowed }) = spec.check(outline) {
            report.unknown::<()>(span, &noun_for(argument), &word, allowed);
            return;
        }
        push_once(&mut forms, format!("`{}`", spec.form()));
    }
    if forms.is_empty() {
        let mut verbs = Vec::new();
        for spec in specs {
            push_once(&mut verbs, &spec.verb);
        }
        report.unknown::<()>(span, "action", verb, verbs);
    } else {
        report.error(span, format!("this action is written {}", forms.join(" or ")));
    }
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// What a message calls an argument with a name such as `WINDOW-OR-STATE` or `on|off`.
fn noun_for(argument: &str) -> String {
    if argument.contains('|') {
        "choice".to_owned()
    } else {
        argument.to_lowercase().replace('-', " ")
    }
}

fn is_allowed(word: &str, allowed: &[String]) -> bool {
    if allowed.is_empty() || word.contains(HOLE) {
        return true;
    }
    let is_number = word.parse::<f64>().is_ok();
    allowed.iter().any(|known| known == word || (is_number && known == ActionSpec::NUMBER))
}

impl ActionSpec {
    /// Among the words allowed for an argument, this stands for any number.
    pub const NUMBER: &str = "a number";

    /// The verb and the names of its arguments, as in `level:ID`.
    pub fn form(&self) -> String {
        let mut form = self.verb.clone();
        for (name, _) in &self.arguments {
            form.push(':');
            form.push_str(name);
        }
        form
    }

    /// The actions that the UI carries out by itself, given its windows' ids and its state's names.
    pub fn of_the_ui(windows: &[String], state: &[String]) -> Vec<Self> {
        let spec = |verb: &str, arguments, doc| Self { verb: verb.to_owned(), arguments, doc };
        vec![
            spec("open", vec![("WINDOW", windows.to_vec())], "Open a window or a message box."),
            spec("close", vec![("WINDOW", windows.to_vec())], "Close it."),
            spec(
                "toggle",
                vec![("WINDOW-OR-STATE", [windows, state].concat())],
                "Open or close a window, or flip a true-or-false state.",
            ),
            spec(
                "set",
                vec![("STATE", state.to_vec()), ("VALUE", Vec::new())],
                "Set a value declared under `[state]`.",
            ),
        ]
    }

    /// Checks what follows the verb in an action whose holes are [`HOLE`].
    fn check(&self, outline: &str) -> Result<(), Mismatch<'_>> {
        let given: Vec<&str> = match outline.split_once(':') {
            // The last argument may itself hold colons.
            Some((_, rest)) => rest.splitn(self.arguments.len().max(1), ':').collect(),
            None => Vec::new(),
        };
        if given.len() != self.arguments.len() {
            return Err(Mismatch::ArgumentCount);
        }
        for (word, (argument, allowed)) in given.iter().zip(&self.arguments) {
            let word = word.trim().to_lowercase();
            if !is_allowed(&word, allowed) {
                return Err(Mismatch::UnknownWord { word, argument, allowed });
            }
        }
        Ok(())
    }
}

impl Scope<'_> {
    fn ui_actions(&self) -> Vec<ActionSpec> {
        let windows: Vec<String> = self.windows.iter().cloned().collect();
        let state: Vec<String> = self.ui_state.values.keys().cloned().collect();
        ActionSpec::of_the_ui(&windows, &state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::binding::fixture::{Fixture, located, messages};

    fn spec(verb: &str, arguments: &[(&'static str, &[&str])]) -> ActionSpec {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        let arguments = arguments.iter().map(|&(name, words)| (name, owned(words))).collect();
        ActionSpec { verb: verb.to_owned(), arguments, doc: "" }
    }

    /// A game with a few verbs, and an action for each of these materials.
    fn game(materials: &[&str]) -> Fixture {
        let mut fixture = Fixture::new();
        for material in materials {
            fixture.manifest.actions.push(spec(material, &[("A", &[]), ("B", &[])]));
        }
        fixture.manifest.actions.extend([
            spec("run", &[]),
            spec("speed", &[("SPEED", &["faster", ActionSpec::NUMBER])]),
            spec("grid", &[("on|off", &["on", "off"])]),
            spec("name", &[("NAME", &[])]),
        ]);
        fixture
    }

    /// The error that an action gets, or an empty string.
    fn error(game: &Fixture, action: &str) -> String {
        let mut report = Report::default();
        let template = Template::action(&located(action), &game.scope(), &mut report);
        assert_eq!(template.is_none(), report.has_errors(), "{action}");
        messages(&report).join("\n")
    }

    #[test]
    fn an_action_that_fits_is_accepted() {
        let game = game(&["beam"]);
        let actions = [
            "run",
            " Speed : FASTER ",
            "speed:0.5",
            "speed:{value}",
            "name:a:b",
            "beam:1:2",
            "{mode}:anything",
            "open:settings",
            "toggle:shown",
            "set:tab:two",
        ];
        for action in actions {
            assert_eq!(error(&game, action), "", "{action}");
        }
    }

    #[test]
    fn each_mismatch_is_explained() {
        let game = game(&["beam"]);
        let cases = [
            ("rnu", "unknown action `rnu`; did you mean `run`?"),
            ("run:now", "this action is written `run`"),
            ("beam:1", "this action is written `beam:A:B`"),
            ("speed:fast", "unknown speed `fast`; did you mean `faster`?"),
            ("grid:1234", "unknown choice `1234`; expected `on`, `off`"),
            ("toggle:shwon", "unknown window or state `shwon`; did you mean `shown`?"),
        ];
        for (action, message) in cases {
            assert_eq!(error(&game, action), message);
        }
    }

    #[test]
    fn an_action_may_fit_any_spec_with_its_verb() {
        let game = game(&["run", "speed", "open"]);
        for action in ["run", "run:1:2", "speed:faster", "speed:1:2", "open:settings", "open:1:2"] {
            assert_eq!(error(&game, action), "", "{action}");
        }
    }

    #[test]
    fn a_shared_verb_is_explained_by_the_nearest_spec_or_by_all() {
        let game = game(&["run", "speed", "open"]);
        let cases = [
            ("speed:fast", "unknown speed `fast`; did you mean `faster`?"),
            ("open:setings", "unknown window `setings`; did you mean `settings`?"),
            ("run:1", "this action is written `run:A:B` or `run`"),
            ("open", "this action is written `open:WINDOW` or `open:A:B`"),
        ];
        for (action, message) in cases {
            assert_eq!(error(&game, action), message);
        }
    }

    #[test]
    fn a_shared_verb_is_offered_once() {
        assert_eq!(
            error(&game(&["run", "open"]), "xxxxxxxx"),
            "unknown action `xxxxxxxx`; \
             expected `open`, `close`, `toggle`, `set`, `run`, `speed`, `grid`, `name`"
        );
    }
}
