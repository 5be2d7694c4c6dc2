// Flat ink from the vertices, clipped to a surface's rounded rectangle.

// Depths run from minus this to this, back to front.
const NEAREST = 1000.0;

// As in batch.rs.
struct DrawUniform {
    axes: vec4<f32>,
    origin: vec3<f32>,
    opacity: f32,
    clip_center: vec2<f32>,
    clip_half_size: vec2<f32>,
    window_size: vec2<f32>,
    clip_corner: vec2<f32>,
}

@group(0) @binding(0) var<uniform> uniforms: DrawUniform;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) ink: vec4<f32>,
    @location(1) from_center: vec2<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(1) ink: vec4<f32>) -> Fragment {
    let at = mat2x2(uniforms.axes.xy, uniforms.axes.zw) * position.xy + uniforms.origin.xy;
    let depth = (position.z + uniforms.origin.z) / NEAREST * 0.5 + 0.5;
    let across = at / uniforms.window_size * 2.0 - 1.0;
    return Fragment(
        vec4(across.x, -across.y, depth, 1.0),
        vec4(ink.rgb, ink.a * uniforms.opacity),
        at - uniforms.clip_center,
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let corner = uniforms.clip_corner;
    let beyond = max(abs(in.from_center) - uniforms.clip_half_size + corner, vec2(0.0));
    if dot(beyond, beyond) > corner.x * corner.y {
        discard;
    }
    return in.ink;
}
