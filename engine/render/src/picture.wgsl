// A display list that has been painted once into a texture, laid over a rectangle.

@group(0) @binding(0) var<uniform> screen: vec4<f32>; // width, height
@group(1) @binding(0) var picture: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec3<f32>, // across the picture, down it, and the opacity
}

@vertex
fn vertex(
    @builtin(vertex_index) corner: u32,
    @location(0) edges: vec4<f32>, // left, top, right, bottom, in device pixels
    @location(1) opacity: vec4<f32>,
) -> Fragment {
    let side = vec2(f32(corner & 1u), f32(corner >> 1u));
    let pixel = mix(edges.xy, edges.zw, side);
    let clip_space = (pixel / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0);
    return Fragment(vec4(clip_space, 0.0, 1.0), vec3(side, opacity.x));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let texel = vec2<u32>(in.place.xy * vec2<f32>(textureDimensions(picture)));
    return textureLoad(picture, texel, 0) * in.place.z;
}
