// A picture tube: scanlines, a band that rolls slowly down, a little glow, and dim corners.
@group(0) @binding(0) var<uniform> screen: vec4<f32>;
@group(1) @binding(0) var scene: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let seen = textureSample(scene, smoothly, uv);
    let beside = vec2(2.0 * screen.w / screen.x, 0.0);
    let glow = textureSample(scene, smoothly, uv + beside).rgb + textureSample(scene, smoothly, uv - beside).rgb;

    // Whole device pixels, so that the lines do not shimmer at a fractional scale.
    let pitch = round(3.0 * screen.w);
    let lines = 0.95 + 0.05 * cos(6.2832 * floor(uv.y * screen.y) / pitch);
    // Nine seconds divide the hour, so the band does not jump when the clock starts again.
    let band = 1.0 + 0.06 * pow(fract(uv.y - screen.z / 9.0), 8.0);
    let middle = uv - 0.5;
    let corners = 1.0 - 0.4 * dot(middle, middle);

    return vec4(min((seen.rgb + 0.05 * glow) * lines * band * corners, vec3(seen.a)), seen.a);
}
