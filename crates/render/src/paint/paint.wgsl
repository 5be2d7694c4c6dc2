// Flat ink from the vertices, clipped to a surface's rounded rectangle. Lengths are in the
// window's logical pixels, and `Placement` in plan.rs gives all but the first two attributes.

// Depths run from minus this to this, back to front.
const NEAREST = 1000.0;

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) ink: vec4<f32>,
    @location(2) axes: vec4<f32>,
    @location(3) origin_and_opacity: vec4<f32>,
    @location(4) clip: vec4<f32>,
    @location(5) window_and_corner: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) ink: vec4<f32>,
    @location(1) from_center: vec2<f32>,
    // Half the size of the clip within its corners, and their radius.
    @location(2) clip: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let at = mat2x2(in.axes.xy, in.axes.zw) * in.position.xy + in.origin_and_opacity.xy;
    let depth = (in.position.z + in.origin_and_opacity.z) / NEAREST * 0.5 + 0.5;
    let across = at / in.window_and_corner.xy * 2.0 - 1.0;
    let radius = in.window_and_corner.z;
    return Fragment(
        vec4(across.x, -across.y, depth, 1.0),
        vec4(in.ink.rgb, in.ink.a * in.origin_and_opacity.w),
        at - in.clip.xy,
        vec3(in.clip.zw - radius, radius),
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let beyond = max(abs(in.from_center) - in.clip.xy, vec2(0.0));
    if dot(beyond, beyond) > in.clip.z * in.clip.z {
        discard;
    }
    return in.ink;
}
