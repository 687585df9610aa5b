use skewback_files::{At, Files, Map, Report, record, words};
use skewback_rules as rules;

words!(
    pub(crate) enum Texture {
        Plain = "plain",
        Riveted = "riveted",
        Twisted = "twisted",
    }
);

record! {
    pub(crate) struct Material as "Material" {
        /// Shown on its button. A language file translates it as `content-material-ID`.
        name: String,
        /// For each metre.
        price: f64 [0, 1e6],
        /// The longest member, in metres.
        longest: f64 [0.01, 1000],
        /// Young's modulus times the area, in newtons: force = `ea` × stretch / length.
        ea: f64 [1, 1e12],
        /// Newtons of pull that break it.
        tension: f64 [1, 1e12],
        /// Newtons of push that break it. The same as `tension` if not given.
        compression: Option<f64> [1, 1e12],
        /// Kilograms for each metre.
        weight: f64 [0, 1e5] = 0.0,
        /// A cable pulls and goes slack, and never pushes.
        cable: bool = false,
        /// How thick it is drawn, in metres.
        width: f32 [0.01, 2],
        /// A theme token, or `"#rrggbb"`.
        color: At<String>,
        /// The marks along it.
        texture: Texture = Texture::Plain,
    }
}

pub(super) fn load(files: &Files, report: &mut Report) -> Map<Material> {
    let mut materials: Map<Material> = super::named(files, "materials", report);
    for (id, material) in &mut materials.0 {
        material.color.value = material.color.trim().to_lowercase();
        let adds_itself = matches!(format!("{}:0:1", id.value).parse(), Ok(rules::Action::Add { material, .. }) if material == id.value);
        if !adds_itself || crate::app::is_reserved(id) {
            report.error(
                &id.span,
                format!(
                    "`{}` cannot name a material: use letters, digits and hyphens, and not an action's name",
                    id.value
                ),
            );
        }
    }
    materials
}

impl Material {
    pub(super) fn rules(&self, id: &str) -> rules::Material {
        rules::Material {
            id: id.to_owned(),
            price: self.price,
            longest: self.longest,
            ea: self.ea,
            weight: self.weight,
            tension_strength: self.tension,
            compression_strength: self.compression.unwrap_or(self.tension),
            cable: self.cable,
        }
    }
}
