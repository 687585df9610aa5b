// A bitmap, or a display list that has been painted once, laid over a parallelogram.

@group(0) @binding(0) var<uniform> screen: vec4<f32>; // width, height
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec3<f32>, // across the picture, down it, and the opacity
}

@vertex
fn vertex(
    @builtin(vertex_index) corner: u32,
    @location(0) edges: vec4<f32>, // along its top and down its left, in device pixels
    @location(1) place: vec4<f32>, // its top left corner, and the opacity
) -> Fragment {
    let side = vec2(f32(corner & 1u), f32(corner >> 1u));
    let pixel = place.xy + edges.xy * side.x + edges.zw * side.y;
    let clip_space = (pixel / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0);
    return Fragment(vec4(clip_space, 0.0, 1.0), vec3(side, place.z));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // The bias keeps a picture sharp when it is drawn a little under its own size.
    return textureSampleBias(picture, smoothly, in.place.xy, -0.5) * in.place.z;
}
