//! Ways of getting something for nothing, each of which the first rules allowed.

use crate::{built, level};
use fastrand::Rng;
use skewback_rules::{Edition, Level};

fn first_rules() -> Level {
    level().under(Edition::of(1).unwrap())
}

#[test]
fn cutting_a_member_up_never_makes_it_cheaper() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let end = format!("{},{}", random.f64() * 2.0 + 1.0, random.f64() * 2.0);
        let whole = built(level(), &format!("wood:0:{end}"));
        let cut = format!("arc:wood:0:{end}:0.05:{}", random.u32(2..16));
        assert!(built(level(), &cut).design().cost() >= whole.design().cost(), "{cut}");
    }
    let small = "arc:wood:0:4,0:0.1:75";
    assert_eq!(built(level(), small).design().cost(), 40);
    let mut cheap = first_rules();
    cheap.materials[1].price = 6.0;
    assert_eq!(built(cheap, small).design().cost(), 0);
}
