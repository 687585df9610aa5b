// Rounded rectangles at any angle: panels, members, joints, rings and shadows.
// Lengths are device pixels. Colours are sRGB, and leave here multiplied by their alpha.

@group(0) @binding(0) var<uniform> screen: vec4<f32>; // width, height, seconds, pixels to a logical pixel

struct Tile {
    @location(0) place: vec4<f32>,    // centre, half size
    @location(1) outline: vec4<f32>,  // axis, corner radius, border width
    @location(2) gradient: vec4<f32>, // from, to
    @location(3) effects: vec4<f32>,  // blur, pattern, pattern spacing
    @location(4) color_from: vec4<f32>,
    @location(5) color_to: vec4<f32>,
    @location(6) border: vec4<f32>,
    @location(7) mark: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec3<f32>, // from the centre, and the share of the gradient
    @location(1) @interpolate(flat, either) shape: vec4<f32>, // half size, corner radius, border width
    @location(2) @interpolate(flat, either) effects: vec4<f32>,
    @location(3) @interpolate(flat, either) color_from: vec4<f32>,
    @location(4) @interpolate(flat, either) color_to: vec4<f32>,
    @location(5) @interpolate(flat, either) border: vec4<f32>,
    @location(6) @interpolate(flat, either) mark: vec4<f32>,
}

fn premultiplied(color: vec4<f32>) -> vec4<f32> {
    return vec4(color.rgb * color.a, color.a);
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32, tile: Tile) -> Fragment {
    let half_size = tile.place.zw;
    let side = vec2(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
    let local = side * (half_size + 1.0 + tile.effects.x);
    let axis = tile.outline.xy;
    let pixel = tile.place.xy + axis * local.x + vec2(-axis.y, axis.x) * local.y;
    let run = tile.gradient.zw - tile.gradient.xy;

    var out: Fragment;
    out.position = vec4((pixel / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    out.local = vec3(local, dot(local - tile.gradient.xy, run) / max(dot(run, run), 1e-9));
    out.shape = vec4(half_size, min(tile.outline.z, min(half_size.x, half_size.y)), tile.outline.w);
    out.effects = tile.effects;
    out.color_from = premultiplied(tile.color_from);
    out.color_to = premultiplied(tile.color_to);
    out.border = premultiplied(tile.border);
    out.mark = premultiplied(tile.mark);
    return out;
}

// The distance from `along` to the nearest multiple of `spacing`.
fn from_repeat(along: f32, spacing: f32) -> f32 {
    return abs(fract(along / spacing + 0.5) - 0.5) * spacing;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let local = in.local.xy;
    let corner = abs(local) - in.shape.xy + in.shape.z;
    let outside = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - in.shape.z;
    var color = mix(in.color_from, in.color_to, saturate(in.local.z));

    let pattern = i32(in.effects.y);
    let spacing = max(in.effects.z, 1.0);
    var marked = 0.0;
    if pattern == 1 { // dots
        marked = in.shape.y * 0.24 - length(vec2(from_repeat(local.x, spacing), local.y)) + 0.5;
    } else if pattern == 2 { // hatch
        marked = spacing * 0.14 - from_repeat(local.x + local.y, spacing) * 0.707 + 0.5;
    } else if pattern == 3 { // dashes
        marked = spacing * 0.3 - from_repeat(local.x, spacing) + 0.5;
    } else if pattern == 4 { // glow
        let fade = saturate(1.0 - length(local / in.shape.xy));
        color *= fade * fade;
    }
    let mark = in.mark * saturate(marked);
    color = mark + color * (1.0 - mark.a);
    let border = in.border * saturate(outside + in.shape.w + 0.5);
    color = border + color * (1.0 - border.a);

    let covered = saturate(0.5 - outside / max(2.0 * in.effects.x, 1.0));
    return color * select(covered, smoothstep(0.0, 1.0, covered), in.effects.x > 0.0);
}
