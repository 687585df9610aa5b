//! Images as drawing programs save them, and files that are made to be slow.

use skewback_files::{Asset, Report, Severity};
use skewback_images::{MAX_ELEMENTS, MAX_SEGMENTS, MAX_SHAPES, MAX_SIDE, read};
use skewback_paint::{Color, Image, Ink, Point, Rect};

fn try_read(name: &str, bytes: &[u8]) -> (Option<Image>, Report) {
    let mut report = Report::default();
    (read(&Asset::new(name, bytes, 1), &mut report), report)
}

fn try_svg(body: &str) -> (Option<Image>, Report) {
    let head =
        "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='100' viewBox='0 0 20 10'>";
    try_read("a.svg", format!("{head}\n{body}</svg>").as_bytes())
}

fn svg(body: &str) -> Image {
    let (image, report) = try_svg(body);
    assert_eq!(report, Report::default());
    image.unwrap()
}

fn refusal((image, report): (Option<Image>, Report)) -> String {
    assert!(image.is_none());
    report.of(Severity::Error).next().unwrap().message.clone()
}

fn png_of(size: [u32; 2], color: png::ColorType, depth: png::BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == png::ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 80, 80, 80][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

#[test]
fn every_kind_of_png_gives_the_same_pixel() {
    use png::BitDepth::{Eight, One, Sixteen};
    use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    for (color, depth, data) in [
        (Grayscale, Eight, &[80][..]),
        (GrayscaleAlpha, Eight, &[80, 255]),
        (Rgb, Eight, &[80, 80, 80]),
        (Rgb, Sixteen, &[80, 9, 80, 9, 80, 9]),
        (Rgba, Eight, &[80, 80, 80, 255]),
        (Indexed, One, &[0x80]),
    ] {
        let image = try_read("a.PNG", &png_of([1, 1], color, depth, data)).0.unwrap();
        assert_eq!(image.bitmap().unwrap().pixels(), [[80, 80, 80, 255]], "{color:?}");
    }
}

#[test]
fn a_png_is_refused_when_cut_short_or_one_pixel_too_wide() {
    let row = |width| {
        png_of(
            [width, 1],
            png::ColorType::Grayscale,
            png::BitDepth::Eight,
            &vec![0; width as usize],
        )
    };
    assert!(try_read("a.png", &row(MAX_SIDE)).0.is_some());
    assert!(refusal(try_read("a.png", &row(MAX_SIDE + 1))).starts_with("this is 4097 × 1"));
    assert!(refusal(try_read("a.png", &row(9)[..45])).starts_with("this is not a whole PNG"));
}

#[test]
fn shapes_land_where_the_view_box_and_transforms_put_them() {
    let image = svg("<g transform='translate(2 1)'><rect width='4' height='3' stroke='red'/></g>");
    assert_eq!(image.size(), Point::new(200.0, 100.0));
    let [fill, stroke] = image.parts() else { panic!("{image:?}") };
    let rect = Rect::new(Point::new(20.0, 10.0), Point::new(40.0, 30.0));
    assert_eq!(fill.shape.bounds(), rect);
    assert_eq!(stroke.shape.bounds(), rect.grown(5.0));
}

#[test]
fn colours_may_come_from_the_text_or_the_theme() {
    let image = svg("<style>.a { fill: var(--Accent, #f00) }</style>
         <rect width='1' height='1' class='a' opacity='0.5'/>
         <rect width='1' height='1' fill='currentColor'/>
         <rect width='1' height='1' style='fill:#00f'/>");
    let inks: Vec<_> = image.parts().iter().map(|part| part.inks[0].clone()).collect();
    let color = |text| Color::parse(text).unwrap();
    let accent = Ink::Token("accent".to_owned(), color("#f00"));
    assert_eq!(inks, [(accent, 0.5), (Ink::Current, 1.0), (Ink::Fixed(color("#00f")), 1.0)]);
}

#[test]
fn a_gradient_runs_across_its_shape() {
    let image =
        svg("<linearGradient id='g' x2='0' y2='1'><stop stop-color='red'/><stop offset='0.5'/>
         </linearGradient><rect y='2' width='20' height='4' fill='url(#g)'/>");
    assert_eq!(image.parts()[0].ends, [Point::new(0.0, 20.0), Point::new(0.0, 40.0)]);
}

#[test]
fn what_is_not_drawn_is_pointed_out_and_the_rest_is_kept() {
    let (image, report) = try_svg(
        "<rect width='1' height='1' clip-path='url(#c)'/>\n<text>é</text>
         <image href='/etc/passwd'/><clipPath id='c'/>",
    );
    assert_eq!(image.unwrap().parts().len(), 1);
    let warning = report.of(Severity::Warning).next().unwrap();
    assert_eq!((warning.line, &*warning.message), (3, "`<text>` is left out; convert it to paths"));
    assert_eq!(try_svg("\n\n<g>").1.of(Severity::Error).next().unwrap().line, 4);
}

#[test]
fn each_limit_is_met_at_its_value_and_refused_one_past_it() {
    let squares = |count| "<rect width='1' height='1'/>".repeat(count);
    let groups = |count: usize| "<g/>".repeat(count - 1);
    let zigzag = |count: usize| {
        let steps: String = (1..count).map(|n| format!("L{} {}", n % 2, n as f32 / 1e3)).collect();
        format!("<path d='M-1 0{steps}'/>")
    };
    type Body = fn(usize) -> String;
    let cases: [(Body, usize, &str); 3] = [
        (squares, MAX_SHAPES, "fills and strokes"),
        (groups, MAX_ELEMENTS, "elements"),
        (zigzag, MAX_SEGMENTS, "lines and curves"),
    ];
    for (body, limit, words) in cases {
        svg(&body(limit));
        assert!(refusal(try_svg(&body(limit + 1))).contains(words), "{words}");
    }
}

#[test]
fn a_small_file_cannot_make_a_great_deal_of_work() {
    let doubling: String = (1..40)
        .map(|n| format!("<g id='a{n}'><use href='#a{0}'/><use href='#a{0}'/></g>", n - 1))
        .collect();
    let star: String = (0..2001)
        .map(|n| Point::from_angle(n as f32 * 3.13))
        .map(|point| format!("{},{} ", point.x, point.y))
        .collect();
    for (body, words) in [
        (format!("<rect id='a0'/>{doubling}"), "counting each `<use>`"),
        ("<g id='a'><use href='#a'/></g>".to_owned(), "counting each `<use>`"),
        ("<path d='M0 0A1e+300 1e300 0 1 1 9 9'/>".to_owned(), "is beyond"),
        ("<circle r='1e30'/>".to_owned(), "is beyond"),
        ("<circle r='1' transform='scale(1e9)'/>".to_owned(), "far outside"),
        ("<path d='M0 0H20' stroke='red' stroke-dasharray='0.0001'/>".to_owned(), "simplify"),
        (format!("<polygon points='{star}'/>"), "cross themselves"),
        ("<g>".repeat(9000) + &"</g>".repeat(9000), "not SVG"),
    ] {
        let message = refusal(try_svg(&body));
        assert!(message.contains(words), "{message}");
    }
}
