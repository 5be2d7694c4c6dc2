#import bevy_sprite::mesh2d_functions::{get_tag, get_world_from_local, mesh2d_position_world_to_clip}

struct Clip {
    // The centre and the half size, in world units.
    bounds: vec4<f32>,
    // The corners' radius, padded to the size that WebGL2 asks for.
    edge: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> clip: Clip;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) ink: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec2<f32>,
    @location(1) ink: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world = get_world_from_local(in.instance) * vec4(in.position, 1.0);
    let opacity = f32(get_tag(in.instance)) / 255.0;
    return Fragment(mesh2d_position_world_to_clip(world), world.xy, vec4(in.ink.rgb, in.ink.a * opacity));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let radius = clip.edge.x;
    let beyond = max(abs(in.world - clip.bounds.xy) - clip.bounds.zw + radius, vec2(0.0));
    if dot(beyond, beyond) > radius * radius {
        discard;
    }
    return in.ink;
}
