//! Keeps what was made from some files, for as long as they stay the same.

use crate::Report;
use std::rc::Rc;

/// A value, what it was made from, and what making it reported. It is cheap to clone.
pub struct Memo<Inputs, Made>(Option<Rc<Kept<Inputs, Made>>>);

struct Kept<Inputs, Made> {
    inputs: Inputs,
    made: Made,
    report: Report,
}

impl<Inputs: PartialEq, Made: Clone> Memo<Inputs, Made> {
    /// Makes the value unless it is kept for these inputs. Its faults are reported either way.
    pub fn get(
        &mut self,
        inputs: Inputs,
        report: &mut Report,
        make: impl FnOnce(&Inputs, &mut Report) -> Made,
    ) -> Made {
        self.0.take_if(|kept| kept.inputs != inputs);
        let kept = self.0.get_or_insert_with(|| {
            let mut report = Report::default();
            let made = make(&inputs, &mut report);
            Rc::new(Kept { inputs, made, report })
        });
        report.extend(&kept.report);
        kept.made.clone()
    }

    /// Forgets a value whose making reported anything. This is for faults that a change to some
    /// other file can mend.
    pub fn if_faultless(&mut self) -> &mut Self {
        self.0.take_if(|kept| !kept.report.is_empty());
        self
    }
}

impl<Inputs, Made> Default for Memo<Inputs, Made> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Inputs, Made> Clone for Memo<Inputs, Made> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// An input to a [`Memo`] that is equal only to its own clones.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
