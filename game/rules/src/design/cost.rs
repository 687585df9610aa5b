//! Costs are added up in millionths and rounded once, so that cutting a member up saves nothing.

use crate::{Level, Material, Refusal};

pub(super) const MILLIONTHS: u64 = 1_000_000;

/// In millionths. It is rounded up, so that the parts never come to less than the whole.
pub(super) fn exact(level: &Level, material: &Material, length: f64) -> u64 {
    if level.edition.switches().rounds_cost_once {
        (material.price * length * MILLIONTHS as f64).ceil() as u64
    } else {
        u64::from(material.cost(length)) * MILLIONTHS
    }
}

/// The whole number nearest to so many millionths.
pub(super) fn rounded(millionths: u128) -> u32 {
    let whole = (millionths + u128::from(MILLIONTHS / 2)) / u128::from(MILLIONTHS);
    u32::try_from(whole).unwrap_or(u32::MAX)
}

/// A change that adds nothing to the cost is never over budget.
pub(super) fn check_budget(budget: u32, before: u128, after: u128) -> Result<(), Refusal> {
    let [before, after] = [before, after].map(rounded);
    if after > budget && after > before {
        let left = budget.saturating_sub(before);
        return Err(Refusal::OverBudget { cost: after - before, left });
    }
    Ok(())
}
