//! Each limit at its value and one past it, ways round the limits, and shaders that do not fit.

use super::sizes::{MAX_DECLARATIONS, MAX_ELEMENTS, MAX_LEVELS, MAX_MENTIONED};
use super::tokens::{MAX_BYTES, MAX_CHAIN, MAX_NESTING};
use super::work::MAX_OPERATIONS;
use super::*;

/// The stack of the main thread on Windows, which is the smallest that the game compiles on.
const STACK_BYTES: usize = 1 << 20;
const VERTEX: &str = "@vertex fn vertex() -> @builtin(position) vec4f { return vec4f(); }";
const FRAGMENT: &str = "@fragment fn fragment() -> @location(0) vec4f { return vec4f(); }";
const NO_BOUND: &str = "no bound";
const TOO_MUCH: &str = "operations";

/// A shader with some declarations, and some statements in its fragment stage.
fn shader(declarations: &str, statements: &str) -> String {
    format!(
        "{declarations}\n{VERTEX}\n@fragment fn fragment(@builtin(position) p: vec4f) \
         -> @location(0) vec4f {{\nvar x = p.x;\n{statements}\nreturn vec4f(x);\n}}"
    )
}

fn fault_in(source: &str) -> Option<Fault> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread
            .spawn_scoped(scope, || check(ShaderRole::Tile, source).err())
            .unwrap()
            .join()
            .unwrap()
    })
}

#[track_caller]
fn assert_passes(source: &str) {
    let fault = fault_in(source);
    assert!(fault.is_none(), "{fault:?} in {source:.400}");
}

/// `place` is how the text at fault begins.
#[track_caller]
fn assert_refused(source: &str, message: &str, place: &str) {
    let fault = fault_in(source).unwrap_or_else(|| panic!("this passed: {source:.400}"));
    assert!(fault.message.contains(message), "{fault:?} in {source:.400}");
    assert_ne!(fault.range, 0..0, "{fault:?}");
    let at_fault = &source[fault.range.start..];
    assert!(at_fault.starts_with(place), "{fault:?} is at {at_fault:.40}");
}

#[track_caller]
fn assert_limit(limit: usize, message: &str, place: &str, make: impl Fn(usize) -> String) {
    assert_passes(&make(limit));
    assert_refused(&make(limit + 1), message, place);
}

/// A line for each number from 1, in which `THIS` is that number and `LAST` the one before.
fn numbered(count: usize, line: &str) -> Vec<String> {
    let fill =
        |n: usize| line.replace("THIS", &n.to_string()).replace("LAST", &(n - 1).to_string());
    (1..=count).map(fill).collect()
}

#[test]
fn the_shipped_and_the_released_shaders_pass() {
    for folder in ["shaders", "tests/data/releases/1/content/shaders"] {
        let [tile, shape] = SHADER_NAMES.map(|name| {
            let path = format!("{}/../../{folder}/{name}.wgsl", env!("CARGO_MANIFEST_DIR"));
            std::fs::read_to_string(path).unwrap()
        });
        assert_eq!(Shaders::new([&tile, &shape]).err(), None);
        // Only the shape pipeline has locations 8 and 9.
        let errors = Shaders::new([&shape, &tile]).unwrap_err();
        assert_eq!(errors.len(), 1);
        assert_eq!(
            (errors[0].shader, &shape[errors[0].range.clone()]),
            (ShaderRole::Tile as usize, "corner")
        );
        // Whatever a half-saved file holds, there is an answer.
        for end in (0..tile.len() - 2).step_by(7) {
            assert!(check(ShaderRole::Tile, &tile[..end]).is_err());
        }
    }
}

#[test]
fn length_and_depth_stop_at_their_limits() {
    let empty = shader("", "");
    assert_limit(MAX_BYTES, "64 KiB", " ", |n| empty.clone() + &" ".repeat(n - empty.len()));

    assert_limit(MAX_CHAIN, "chains", "+1;", |n| {
        shader(&format!("const z = 1{};", "+1".repeat(n)), "")
    });
    assert_limit(MAX_CHAIN, "chains", "- x", |n| shader("", &format!("x = {}x;", "- ".repeat(n))));
    assert_limit(MAX_CHAIN, "chains", ".xy;", |n| {
        shader("", &format!("let v = p{};", ".xy".repeat(n)))
    });
    // The function's own block is the first level.
    assert_limit(MAX_NESTING - 1, "nested", "(x", |n| {
        shader("", &format!("x = {}x{};", "abs(".repeat(n), ")".repeat(n)))
    });
    assert_limit(MAX_NESTING - 1, "nested", "{ }", |n| {
        shader("", &format!("{}{}", "if x > 0 { ".repeat(n), "}".repeat(n)))
    });
    assert_limit(MAX_NESTING - 2, "nested", "{}\n", |n| {
        shader("", &format!("if x > 0 {{}}{}", " else if x > 1 {}".repeat(n)))
    });
}

#[test]
fn the_deepest_shader_fits_the_smallest_stack() {
    let calls = MAX_NESTING / 2;
    let sum = "+x".repeat(MAX_CHAIN - calls);
    let value = format!("x = {}x{sum}{};", "abs(".repeat(calls), ")".repeat(calls));
    let blocks = MAX_NESTING - calls - 1;
    assert_passes(&shader("", &("if x > 0 { ".repeat(blocks) + &value + &"}".repeat(blocks))));
    let names = numbered(2500, "let aTHIS=aLAST+x;").concat();
    assert_passes(&shader("", &format!("let a0 = x; {names} x = a2500;")));
}

#[test]
fn a_chain_cannot_be_hidden() {
    let links = [
        "+1",
        "+array<i32,1>(1)[0]",
        "+/*;*/1",
        "+/*/*;*/;*/1",
        "//;\u{2028}+1",
        "+max(1,1)",
        "<<0",
        "&&1<2",
    ];
    for link in links {
        let source = shader(&format!("const z = 1{};", link.repeat(3000)), "");
        assert_refused(&source, "chains", "");
    }
    let sum = "+1".repeat(100);
    assert_refused(&shader(&format!("const z = ((1{sum}){sum}){sum};"), ""), "chains", "+1");
    let templates = format!("alias t = {}1{};", "array<f32,".repeat(3000), ">".repeat(3000));
    assert_refused(&shader(&templates, ""), "chains", "<");
    assert_refused(&shader(&"(".repeat(30_000), ""), "nested", "(");
}

#[test]
fn what_is_long_but_not_deep_passes() {
    let table = format!("const table = array({});", "vec2(-0.5, 1.5 * 2.0), ".repeat(1000));
    assert_passes(&shader(&table, "let v = table[i32(x)]; x = array(v, v, v)[i32(x)].y;"));
    assert_passes(&shader("", &"if x < 0 { x += 1; } else if x < 1 { x -= 1; }".repeat(200)));
    assert_passes(&shader(&format!("/* {} */", "(+".repeat(1000)), ""));
}

#[test]
fn declarations_stop_at_their_limit_in_either_order() {
    let chains = [
        ("const a0 = 1;", "const aTHIS = aLAST;"),
        ("alias a0 = f32;", "alias aTHIS = aLAST;"),
        ("fn a0() {}", "fn aTHIS() { aLAST(); }"),
    ];
    for (first, link) in chains {
        for is_reversed in [false, true] {
            // The first link and the entry points make three.
            assert_limit(MAX_DECLARATIONS - 3, "may declare", "@fragment", |n| {
                let mut lines = numbered(n, link);
                if is_reversed {
                    lines.reverse();
                }
                shader(&(lines.concat() + first), "")
            });
        }
    }
    assert_refused(&shader("const a = b + 1; const b = a + 1;", ""), "cyclic", "");
}

#[test]
fn arrays_stop_at_their_limits() {
    let elements = MAX_ELEMENTS as usize;
    assert_limit(elements, "elements in all", "array", |n| {
        shader("", &format!("var a: array<f32, {n}>;"))
    });
    assert_limit(elements, "elements in all", "array", |n| {
        shader(&format!("const a = array({});", "1,".repeat(n)), "")
    });
    assert_limit(elements - 2 * 500, "elements in all", "S", |n| {
        let members = "a: array<array<f32, 2>, half>, @size(4000) b: array<f32, (n + 0x0) * 1u>";
        shader(&format!("struct S {{ {members} }} const half = 500; const n = {n};"), "")
    });
    assert_limit(MAX_LEVELS, "nested", "array", |n| {
        shader("", &format!("let a0 = x; {}", numbered(n, "let aTHIS = array(aLAST);").concat()))
    });
    // The declaration names it twice.
    assert_limit(MAX_MENTIONED as usize / 1000 - 2, "named so far", "a[0]", |n| {
        shader("const a = array<f32, 1000>();", &"x += a[0];".repeat(n))
    });
}

#[test]
fn no_short_text_makes_a_huge_value() {
    let doublings = [
        ("const a0 = 1;", "const aTHIS = array(aLAST, aLAST);"),
        ("const a0 = 1;", "const aTHIS = array(array(aLAST, (aLAST)))[0];"),
        ("alias a0 = f32;", "alias aTHIS = array<aLAST, 2>;"),
        ("struct a0 { a: f32 }", "struct aTHIS { a: aLAST, b: aLAST }"),
    ];
    for (first, link) in doublings {
        let mut lines = numbered(28, link);
        assert_refused(&shader(&(lines.concat() + first), ""), "structure", "a");
        lines.reverse();
        assert_refused(&shader(&(lines.concat() + first), ""), "structure", "a");
    }
    let shadows = "{ const a = array(a, a);".repeat(28) + &"}".repeat(28);
    assert_refused(&shader("const a = 1;", &shadows), "structure", "array");
    let heads = "for (const a = array(a, a);;) {".repeat(28) + &"}".repeat(28);
    assert_refused(&shader("const a = 1;", &heads), "structure", "array");

    let lengths = ["500000000", "1 << 28", "n * n * n", "n * -n * -n", "i32(5e8)", "v.x", "m"];
    for length in lengths {
        let huge = format!("array<i32, {length}>()[0]");
        let constants = "const n = 700; const v = vec2(500000000); const m = abs(v.x);";
        for place in
            ["const z = HUGE;", "const_assert HUGE == 0;", "struct S { @size(HUGE) a: f32 }"]
        {
            assert_refused(
                &shader(&(place.replace("HUGE", &huge) + constants), ""),
                "array",
                "array",
            );
        }
    }
    let padded = "struct S { @size(1000000000) a: f32 }";
    assert_refused(&shader(padded, "var s: S; x = s.a;"), TOO_MUCH, "var s");
}

#[test]
fn ordinary_loops_pass() {
    let loops = [
        "for (var i = 0; i < 8; i++) { x += 1; }",
        "for (var i = 0u; i < count; i += 2u) { if x > 3 { continue; } if x > 9 { break; } }",
        "for (var i = 8; i >= 0; i--) { x += 1; }",
        "for (var i = 0; 8 != i; i = 1 + i) { x += 1; }",
        "for (var t = 0.0; t <= 1.0; t += 0.1) { x += t; }",
        "for (var i = 1; i < 1000000; i *= 2) { x += 1; }",
        "for (var i = 256u; i > 0; i >>= 1u) { x += 1; }",
        "for (var i = -2; i <= 2; i++) { for (var j = -2; j <= 2; j++) { x += f32(i * j); } }",
        "let n = 8; var i: i32; while i < n { x += 1; i++; }",
        "var i = 0; loop { if i >= 4 { break; } i++; }",
        "var i = 0; loop { x += 1; continuing { i++; break if i == 4; } }",
        "var i: i32; for (i = 0; i < 4; i++) {} for (i = 0; i < 4; i++) {}",
        "for (var i = 0; i < i32(x); i++) { if i == 16 { break; } }",
    ];
    for statements in loops {
        assert_passes(&shader("const count = 8u; fn never_called() { loop {} }", statements));
    }
}

#[test]
fn a_loop_that_may_not_end_is_refused() {
    let loops = [
        ("loop {}", "loop"),
        ("while x > 0 { x += 1; }", "while"),
        ("for (var i = 0; i < i32(x); i++) {}", "for"),
        ("for (var i = i32(x); i < 8; i++) {}", "for"),
        ("for (var i = 0; i < 8; i += 0) {}", "for"),
        ("for (var i = 0; i < 8; i *= 2) {}", "for"),
        ("for (var i = 8u; i >= 0; i--) {}", "for"),
        ("for (var i = 0; i < 8; i++) { i--; }", "for"),
        ("for (var i = 0; i < 8; i++) { let q = &i; if x > 0 { *q = 0; } }", "for"),
        ("for (var i = 0; i < 8; i++) { reset(&i); }", "for"),
        ("for (var t = 1e8; t < 2e8; t += 1) {}", "for"),
        ("for (var t = 1e-40f; t < 1; t *= 2) {}", "for"),
        ("for (var t = 0.0; t != 1; t += 0.25) {}", "for"),
        ("for (var t = 3.0; t > 0.5; t = 1 / t) {}", "for"),
        ("var j = 0; for (var i = 0; i < 8; i = j + 1) {}", "for"),
        ("var i = 0; let old = i; while old < 8 { i++; }", "while"),
        ("var i = 0; let old = i; while i < 8 { i = old + 1; }", "while"),
        ("var i = 0; while i < 8 { if x > 0 { continue; } i++; }", "while"),
        ("var i = 0; while i < 8 { switch 1 { default { continue; } } i++; }", "while"),
        ("var i = 0; while i < 8 { if x > 0 { i++; } }", "while"),
        ("for (var i = 0;; i++) { if i > 8 { if x > 0 { continue; } break; } }", "for"),
        ("for (var i = 0;; i++) { switch 1 { default { if i > 8 { break; } } } }", "for"),
        ("for (var i = 0;; i++) { if i > 8 { discard; } }", "for"),
        ("var i = 0; if x > 0 { i = 9; } for (; i != 8; i++) {}", "for"),
        ("var i = 0; for (var j = 0; j < 2; j++) { while i != 8 { i++; } i++; }", "while"),
        ("spin();", "loop"),
    ];
    let functions = "fn reset(i: ptr<function, i32>) { *i = 0; } fn spin() { loop {} }";
    for (statements, place) in loops {
        assert_refused(&shader(functions, statements), NO_BOUND, place);
    }
}

#[test]
fn work_is_counted_through_loops_and_calls() {
    let loops = [
        "for (var i = 0; i < 2000000000; i++) {}",
        "for (var i = 0; i != 7; i += 2) {}",
        "var i = 0; loop { continuing { i++; break if i == 0; } }",
        "for (var i = 0; i < 100; i++) { for (var j = 0; j < 100; j++) {} }",
        "for (var i = 0; i < 100; i++) { hundred(); }",
        "var a: array<vec4f, 1000>; for (var i = 0; i < 100; i++) { a = array<vec4f, 1000>(); }",
    ];
    for statements in loops {
        let source = shader("fn hundred() { for (var i = 0; i < 100; i++) {} }", statements);
        assert_refused(&source, TOO_MUCH, "");
    }
    let exits = format!("for (var i = 0;; i++) {{ {} }}", "if i < 0 { break; }".repeat(1000));
    assert_refused(&shader("", &exits), TOO_MUCH, "for");
    let calls = numbered(100, "fn fTHIS() { fLAST(); fLAST(); }").concat() + "fn f0() {}";
    assert_refused(&shader(&calls, "f100();"), TOO_MUCH, "f12()");

    // A store, a call and a return are one operation each. The rest of this `fragment` is six:
    // its variable, `p.x`, the store, the load, the vector and the return.
    assert_limit(MAX_OPERATIONS as usize - 6, TOO_MUCH, "return", |n| {
        let functions = format!("fn one() {{}} fn hundred() {{ {} }}", "one();".repeat(49));
        shader(&functions, &("hundred();".repeat(n / 100) + &"x = 1;".repeat(n % 100)))
    });
}

/// A shader whose stages have these outputs and inputs between them.
fn joined(outputs: &str, inputs: &str) -> String {
    format!(
        "struct Out {{ @builtin(position) position: vec4f, {outputs} }}
         @vertex fn vertex() -> Out {{ return Out(); }}
         @fragment fn fragment({inputs}) -> @location(0) vec4f {{ return vec4f(); }}"
    )
}

/// Shaders that are valid on their own, each with the message and place of its fault if it has one.
fn layouts() -> Vec<(String, Option<(&'static str, &'static str)>)> {
    let bound = |declaration: &str, read: &str| shader(declaration, &format!("x = {read};"));
    let taking = |input: &str| VERTEX.replace("vertex()", &format!("vertex({input})")) + FRAGMENT;
    let giving = |members: &str| {
        format!("{VERTEX} struct C {{ {members} }} @fragment fn fragment() -> C {{ return C(); }}")
    };
    let floats = |count| numbered(count, "@location(LAST) vTHIS: f32,").concat();
    let binds = Some(("binds only", "var"));
    let differs = Some(("the type and", "b:"));
    vec![
        (bound("@group(0) @binding(0) var<uniform> s: vec2f;", "s.x"), None),
        (bound("@group(0) @binding(1) var<uniform> unused: vec4f;", "1"), None),
        (bound("@group(0) @binding(1) var<uniform> s: vec4f;", "s.x"), binds),
        (bound("@group(1) @binding(0) var<uniform> s: vec4f;", "s.x"), binds),
        (bound("@group(0) @binding(0) var<uniform> s: mat4x4f;", "s[0].x"), binds),
        (bound("@group(0) @binding(0) var<storage> s: vec4f;", "s.x"), binds),
        (
            bound("@group(0) @binding(0) var s: texture_2d<f32>;", "f32(textureDimensions(s).x)"),
            binds,
        ),
        (bound("override gain = 1.0;", "gain"), None),
        (bound("override gain: f32;", "gain"), Some(("sets no", "override"))),
        (taking("@location(7) a: f32"), None),
        (taking("@location(8) a: f32"), Some(("0 to 7", "a:"))),
        (taking("@location(4) a: vec4u"), Some(("floats", "a:"))),
        (joined("@location(0) a: vec4f", "@location(0) b: vec4f"), None),
        (joined("@location(0) a: vec4f", "@location(1) b: vec4f"), Some(("nothing", "b:"))),
        (joined("@location(0) a: vec2f", "@location(0) b: vec4f"), differs),
        (joined("@location(0) a: f32", "@location(0) @interpolate(flat, either) b: f32"), differs),
        (joined(&floats(15), &floats(15)), None),
        (joined(&floats(16), ""), Some(("0 to 14", "v16"))),
        (
            joined(&floats(15), &(floats(15) + "@builtin(front_facing) b: bool")),
            Some(("15 inputs", "b:")),
        ),
        (giving("@location(0) a: vec4f"), None),
        (giving("@location(0) a: vec3f"), Some(("colour", "a:"))),
        (giving("@location(0) a: vec4u"), Some(("colour", "a:"))),
        (giving("@location(0) a: vec4f, @location(9) b: vec4f"), Some(("one colour", "b:"))),
        (giving("@location(0) a: vec4f, @builtin(frag_depth) b: f32"), Some(("depth", "b:"))),
        (FRAGMENT.to_owned() + "@fragment fn vertex() {}", Some(("entry point", "vertex"))),
    ]
}

#[test]
fn a_shader_must_fit_its_pipeline() {
    for (source, fault) in layouts() {
        match fault {
            Some((message, place)) => assert_refused(&source, message, place),
            None => assert_passes(&source),
        }
    }
    assert_refused(&(VERTEX.to_owned() + "@fragment fn fragment() {}"), "colour", "fragment()");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_adapter_agrees_on_what_fits() {
    use crate::gpu::{Gpu, request_adapter};
    use crate::pipelines::{Pipelines, ScreenUniform};

    let gpu = Gpu::new(&request_adapter(&wgpu::Instance::default()).unwrap()).unwrap();
    let screen = ScreenUniform::new(&gpu.device);
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let textures = crate::textures::TextureCache::new(&gpu.device, &screen, format).unwrap();
    for (source, fault) in layouts() {
        let mut unchecked = Shaders::new([&shader("", ""), &shader("", "")]).unwrap();
        unchecked.tile.source = source.as_str().into();
        let error =
            Pipelines::new(&gpu.device, &screen, &textures.layout, format, &unchecked).err();
        assert_eq!(error.is_some(), fault.is_some(), "{error:?} in {source}");
    }
}
