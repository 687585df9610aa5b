use crate::support::Site;
use std::collections::BTreeSet;

pub(crate) struct Picture {
    width: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

pub(crate) fn shot(site: &Site, arguments: &str) -> Picture {
    site.json(&format!("shot {arguments} --out shot.png"), 0);
    Picture::read(site, "shot.png")
}

impl Picture {
    pub(crate) fn read(site: &Site, name: &str) -> Self {
        let file = std::io::BufReader::new(std::fs::File::open(site.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn count(&self, color: [u8; 3]) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn straight_edges_fall_on_whole_pixels_at_every_scale() {
    let site = Site::new();
    site.write(
        "data/content/ui/a.toml",
        "[panel.a]\nanchor = \"left\"\nmargin = 10.3\nwidth = 41\nheight = 30.6\nfill = \"#ff00ff\"\nrow = []",
    );
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let picture = shot(
            &site,
            &format!("short-span --size 800x600 --scale {scale} --theme high-contrast"),
        );
        assert_eq!(
            (picture.width, picture.pixels.len()),
            ((800.0 * scale) as usize, (480_000.0 * scale * scale) as usize)
        );
        let tinted = BTreeSet::from_iter(
            picture.pixels.iter().filter(|[red, green, blue]| red == blue && red > green),
        );
        assert_eq!(Vec::from_iter(tinted), [&[255, 0, 255]], "a blurred edge at scale {scale}");
        assert!(
            (picture.count([255, 0, 255]) as f64 / (41.0 * 30.6 * scale * scale) - 1.0).abs()
                < 0.06
        );
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn themes_restyle_the_hud_and_the_scene() {
    let site = Site::new();
    let (amber, yellow, black) = ([0xff, 0xd1, 0x66], [255, 255, 0], [0; 3]);
    let [usual, stark] = ["default", "high-contrast"]
        .map(|theme| shot(&site, &format!("the-pier --solution --theme {theme}")));
    assert!(usual.count(amber) > 3000 && usual.count(yellow) == 0 && usual.count(black) == 0);
    assert!(
        stark.count(yellow) > 3000
            && stark.count(amber) == 0
            && stark.count(black) > stark.pixels.len() / 2
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_break_leaves_a_ring_and_the_gauge_shows_only_in_a_test() {
    let site = Site::new();
    site.write(
        "data/content/themes/default.toml",
        "[scene]\nbreak = \"#ff00ff\"\ngauge-low = \"#0ff\"\ngauge-middle = \"#0ff\"",
    );
    let count = |arguments| {
        Some(shot(&site, arguments))
            .map(|picture| [[255, 0, 255], [0, 255, 255]].map(|color| picture.count(color) > 100))
    };
    assert_eq!(count("short-span --solution"), Some([false, false]));
    assert_eq!(count("short-span --solution --at 2"), Some([false, true]));
    site.write("data/content/materials/weak.toml", "beam.tension-strength = 1000");
    assert_eq!(count("short-span --solution --at 2").map(|[ring, _]| ring), Some(true));
}
