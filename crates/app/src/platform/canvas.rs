//! Drawing on the page's canvas with wgpu alone. An error panics, which the page reports.

use bevy::prelude::*;
use bevy::tasks::block_on;
use fairstep_render::{PaintPlan, Painter, TileAtlas, theme};
use wasm_bindgen::prelude::wasm_bindgen;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};
use wgpu::{CurrentSurfaceTexture, LoadOp, Operations, StoreOp, SurfaceTarget};

#[wasm_bindgen(js_namespace = fairstepPage)]
extern "C" {
    fn canvas() -> web_sys::HtmlCanvasElement;
}

#[derive(Debug)]
struct Browser;

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

struct Canvas {
    surface: wgpu::Surface<'static>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    painter: Painter,
    size: UVec2,
}

pub(super) fn plugin(app: &mut App) {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Browser)));
    let surface = instance.create_surface(SurfaceTarget::Canvas(canvas())).expect("WebGL 2 starts");
    let wanted = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..default() };
    // With WebGL these are ready at once.
    let adapter = block_on(instance.request_adapter(&wanted)).expect("WebGL 2 has an adapter");
    let required_limits = adapter.limits();
    let (device, queue) =
        block_on(adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..default() }))
            .expect("WebGL 2 has a device");
    app.world_mut().resource_mut::<TileAtlas>().texture_limit =
        device.limits().max_texture_dimension_2d;
    let painter = Painter::new(&device, &queue);
    app.insert_non_send(Canvas { surface, device, queue, painter, size: UVec2::ZERO })
        .add_systems(Last, draw);
}

fn draw(mut canvas: NonSendMut<Canvas>, plan: Res<PaintPlan>, window: Single<&Window>) {
    let Canvas { surface, device, queue, painter, size } = &mut *canvas;
    let wanted = window
        .physical_size()
        .clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
    let is_resized = std::mem::replace(size, wanted) != wanted;
    if is_resized {
        surface.configure(
            device,
            &wgpu::SurfaceConfiguration {
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                format: wgpu::TextureFormat::Rgba8Unorm,
                width: wanted.x,
                height: wanted.y,
                present_mode: default(),
                desired_maximum_frame_latency: 2,
                alpha_mode: default(),
                view_formats: Vec::new(),
            },
        );
    } else if plan.is_as_before() {
        // The browser keeps the last picture.
        return;
    }
    painter.load(&plan);
    let CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else { return };
    let [r, g, b, a] = theme::MENU.ground.0.map(|level| f64::from(level) / 255.0);
    let target = wgpu::RenderPassColorAttachment {
        view: &frame.texture.create_view(&default()),
        depth_slice: None,
        resolve_target: None,
        ops: Operations { load: LoadOp::Clear(wgpu::Color { r, g, b, a }), store: StoreOp::Store },
    };
    let mut encoder = device.create_command_encoder(&default());
    painter.paint(&mut encoder, target, false);
    queue.submit([encoder.finish()]);
    frame.present();
}
