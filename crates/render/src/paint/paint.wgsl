// Baking triangles into tiles, and putting tiles on the screen. plan.rs describes the vertices.

const SCRATCH_SIDE = 256.0;
// Depths run from minus this to this, back to front.
const NEAREST = 1000.0;

struct Inked {
    @builtin(position) position: vec4<f32>,
    @location(0) ink: vec4<f32>,
}

@vertex
fn triangle(@location(0) position: vec3<f32>, @location(1) ink: vec4<f32>) -> Inked {
    let across = position.xy / SCRATCH_SIDE * 2.0 - 1.0;
    return Inked(vec4(across.x, -across.y, position.z / NEAREST * 0.5 + 0.5, 1.0), ink);
}

@fragment
fn flat_ink(in: Inked) -> @location(0) vec4<f32> {
    return vec4(in.ink.rgb * in.ink.a, in.ink.a);
}

@fragment
fn solid_ink(in: Inked) -> @location(0) vec4<f32> {
    return vec4(in.ink.rgb, 1.0);
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;

struct Quad {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat, either) ink: vec4<f32>,
    @location(2) along: vec2<f32>,
    @location(3) from_middle: vec2<f32>,
    @location(4) @interpolate(flat, either) rounding: vec3<f32>,
}

@vertex
fn quad(
    @location(0) position: vec2<f32>,
    @location(1) texel: vec2<f32>,
    @location(2) ink: vec4<f32>,
    @location(3) along: vec2<f32>,
    @location(4) from_middle: vec2<f32>,
    @location(5) rounding: vec3<f32>,
) -> Quad {
    return Quad(vec4(position, 0.0, 1.0), texel, ink, along, from_middle, rounding);
}

@fragment
fn plain(in: Quad) -> @location(0) vec4<f32> {
    return in.ink;
}

@fragment
fn textured(in: Quad) -> @location(0) vec4<f32> {
    return textureSample(atlas, filtering, in.texel) * in.ink.a;
}

@fragment
fn masked(in: Quad) -> @location(0) vec4<f32> {
    let texel = select(textureSample(atlas, filtering, in.texel), vec4(1.0), in.texel.x < 0.0);
    let beyond = length(max(abs(in.from_middle) - in.rounding.xy, vec2(0.0)));
    // A little over the edge, where rounding could otherwise leave a pixel to neither of two tiles.
    let is_within = all(abs(in.along - 0.5) < vec2(0.50002));
    return texel * in.ink * saturate(in.rounding.z - beyond + 0.5) * f32(is_within);
}

@vertex
fn whole(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(corner & 1u) * 4.0 - 1.0, f32(corner >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// The target encodes to sRGB, which the picture already is. The polynomial decodes it to within a
// twentieth of a level, and in software takes half as long as `pow`.
@fragment
fn picture(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let ink = textureLoad(atlas, vec2<i32>(position.xy), 0).rgb;
    let curve = 0.00106366 + ink * (0.0280798 + ink * (0.561963 + ink * (0.523846 - ink * 0.11539)));
    return vec4(select(curve, ink / 12.92, ink < vec3(0.04045)), 1.0);
}
