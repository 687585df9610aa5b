//! Turns a shape into triangles once, with a fringe that the shader spreads over one pixel at any zoom.

use lyon_tessellation::math::point;
use lyon_tessellation::path::Path;
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use skewback_paint::{Point, Shape};

/// Device pixels by which a facet may stray from its curve.
const FACET_ERROR: f32 = 0.1;
/// Keeps the fringe of a sharp corner from becoming a spike.
const MITRE_LIMIT: f32 = 2.0;

/// Position, outward normal, coverage.
pub(crate) type Vertex = [f32; 5];

pub(crate) struct Mesh {
    pub(crate) vertices: wgpu::Buffer,
    pub(crate) indices: wgpu::Buffer,
    pub(crate) index_count: u32,
    /// The greatest scale at which it shows no facets.
    pub(crate) good_until: f32,
    pub(crate) shape: Shape,
}

impl Mesh {
    pub(crate) fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        shape: &Shape,
        scale: f32,
    ) -> Self {
        let good_until = if shape.has_curves() { 2.0 * scale } else { f32::INFINITY };
        let VertexBuffers { vertices, indices } =
            tessellate(shape, (FACET_ERROR / (2.0 * scale)).max(1e-5));
        // Filled through the queue, since mapping a buffer panics once the device is lost.
        let buffer = |contents: &[u8], usage| {
            let buffer = crate::memory::buffer(device, contents.len(), usage);
            queue.write_buffer(&buffer, 0, contents);
            buffer
        };
        Self {
            vertices: buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX),
            index_count: indices.len() as u32,
            good_until,
            shape: shape.clone(),
        }
    }
}

fn tessellate(shape: &Shape, tolerance: f32) -> VertexBuffers<Vertex, u32> {
    let contours = shape.contours(tolerance);
    let area = |contour: &Vec<Point>| -> f32 {
        contour.windows(2).map(|edge| (edge[0] - contour[0]).perp().dot(edge[1] - contour[0])).sum()
    };
    // Holes wind against the outline, so one sign makes every normal point out of the fill.
    let outward = -contours.iter().map(area).sum::<f32>().signum();

    let mut mesh = VertexBuffers::new();
    let mut path = Path::builder_with_attributes(2);
    for contour in &contours {
        let (first, count) = (mesh.vertices.len() as u32, contour.len());
        for (index, &corner) in contour.iter().enumerate() {
            let before = (corner - contour[(index + count - 1) % count]).unit().perp();
            let after = (contour[(index + 1) % count] - corner).unit().perp();
            let mean = (before + after) * 0.5;
            let normal = mean * (outward / mean.dot(mean).max(1.0 / (MITRE_LIMIT * MITRE_LIMIT)));
            let (at, attributes) = (point(corner.x, corner.y), [normal.x, normal.y]);
            if index == 0 {
                path.begin(at, &attributes)
            } else {
                path.line_to(at, &attributes)
            };
            mesh.vertices.extend(
                [1.0, 0.0].map(|coverage| [corner.x, corner.y, normal.x, normal.y, coverage]),
            );
            let (here, next) = (first + 2 * index as u32, first + 2 * ((index + 1) % count) as u32);
            mesh.indices.extend([here, here + 1, next, next, here + 1, next + 1]);
        }
        path.end(true);
    }
    let mut interior = BuffersBuilder::new(&mut mesh, |mut vertex: FillVertex| {
        let (at, normal) = (vertex.position(), vertex.interpolated_attributes());
        [at.x, at.y, normal[0], normal[1], 1.0]
    });
    // A shape that cannot be filled still shows as its outline.
    let options = FillOptions::non_zero().with_tolerance(tolerance.min(1e-3));
    FillTessellator::new().tessellate_path(&path.build(), &options, &mut interior).ok();
    mesh
}
