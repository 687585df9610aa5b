// Tessellated shapes: terrain, vehicles and icons. A fringe one pixel wide feathers the edge.
// Colours are sRGB, and leave here multiplied by their alpha.

@group(0) @binding(0) var<uniform> screen: vec4<f32>; // width, height, seconds, pixels to a logical pixel

struct Input {
    @location(0) axes: vec4<f32>,     // where the shape's x and y point, in device pixels
    @location(1) place: vec4<f32>,    // origin, hatch spacing, hatch width
    @location(2) gradient: vec4<f32>, // from, to, in the shape's own units
    @location(4) color_from: vec4<f32>,
    @location(5) color_to: vec4<f32>,
    @location(7) hatch: vec4<f32>,
    @location(8) corner: vec4<f32>,   // position, outward normal
    @location(9) coverage: f32,       // 1 inside the fringe, 0 outside it
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) blend: vec3<f32>, // coverage, share of the gradient, distance across the hatching
    @location(1) @interpolate(flat, either) color_from: vec4<f32>,
    @location(2) @interpolate(flat, either) color_to: vec4<f32>,
    @location(3) @interpolate(flat, either) hatch: vec4<f32>,
    @location(4) @interpolate(flat, either) hatch_size: vec2<f32>,
}

fn premultiplied(color: vec4<f32>) -> vec4<f32> {
    return vec4(color.rgb * color.a, color.a);
}

@vertex
fn vertex(in: Input) -> Fragment {
    let axes = mat2x2(in.axes.xy, in.axes.zw);
    let local = in.corner.xy + in.corner.zw * (0.5 - in.coverage) / vec2(length(in.axes.xy), length(in.axes.zw));
    let offset = axes * local;
    let run = in.gradient.zw - in.gradient.xy;
    let share = dot(local - in.gradient.xy, run) / max(dot(run, run), 1e-9);

    var out: Fragment;
    out.position = vec4(((in.place.xy + offset) / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    out.blend = vec3(in.coverage, share, (offset.x + offset.y) * 0.707);
    out.color_from = premultiplied(in.color_from);
    out.color_to = premultiplied(in.color_to);
    out.hatch = premultiplied(in.hatch);
    out.hatch_size = vec2(max(in.place.z, 1.0), in.place.w);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let color = mix(in.color_from, in.color_to, saturate(in.blend.y));
    let from_line = abs(fract(in.blend.z / in.hatch_size.x) - 0.5) * in.hatch_size.x;
    let hatch = in.hatch * saturate(in.hatch_size.y * 0.5 + 0.5 - from_line);
    return (hatch + color * (1.0 - hatch.a)) * in.blend.x;
}
