//! Turns a shape into triangles, with a fringe that the shader spreads over one pixel at any zoom.

use crate::gpu::Gpu;
use crate::resources::create_buffer;
use bytemuck::{Pod, Zeroable};
use lyon_tessellation::math::point;
use lyon_tessellation::path::Path;
use lyon_tessellation::path::path::BuilderWithAttributes;
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use skewback_paint::{Point, Shape};
use wgpu::BufferUsages;

/// Device pixels by which a facet may stray from its curve.
const FACET_ERROR: f32 = 0.1;
/// How many times larger a curved shape can be drawn before it is tessellated again.
const ZOOM_HEADROOM: f32 = 2.0;
/// The finest that curves are flattened to, in the shape's own units.
const MIN_CURVE_TOLERANCE: f32 = 1e-5;
/// The coarsest that lyon may work to as it fills, in the shape's own units.
const MAX_FILL_TOLERANCE: f32 = 1e-3;
/// Keeps the fringe of a sharp corner from becoming a spike.
const MITRE_LIMIT: f32 = 2.0;
/// Telling holes from islands takes the square of their number.
const MAX_NESTED_CONTOURS: usize = 500;
/// The numbers that lyon carries along with each corner: the x and y of its normal.
const PATH_ATTRIBUTES: usize = 2;

/// Laid out as `corner` and `coverage` in `shape.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    position: [f32; 2],
    /// Points out of the fill. The shader moves the vertex half a pixel with or against it.
    normal: [f32; 2],
    /// 1 inside the fringe, and 0 outside it.
    coverage: f32,
}

type Triangles = VertexBuffers<Vertex, u32>;

/// A shape's triangles, on the device.
pub(crate) struct Mesh {
    pub(crate) vertices: wgpu::Buffer,
    pub(crate) indices: wgpu::Buffer,
    pub(crate) index_count: u32,
    /// The greatest scale at which it shows no facets.
    pub(crate) max_scale: f32,
    /// Kept to tell when nothing else holds the shape any more.
    pub(crate) shape: Shape,
}

impl Mesh {
    /// `scale` is device pixels to a unit of the shape.
    pub(crate) fn new(gpu: &Gpu, shape: &Shape, scale: f32) -> Self {
        let smooth_scale = ZOOM_HEADROOM * scale;
        let tolerance = (FACET_ERROR / smooth_scale).max(MIN_CURVE_TOLERANCE);
        let Triangles { vertices, indices } = tessellate(shape, tolerance);
        Self {
            vertices: upload(gpu, bytemuck::cast_slice(&vertices), BufferUsages::VERTEX),
            indices: upload(gpu, bytemuck::cast_slice(&indices), BufferUsages::INDEX),
            index_count: indices.len() as u32,
            max_scale: if shape.has_curves() { smooth_scale } else { f32::INFINITY },
            shape: shape.clone(),
        }
    }
}

/// Fills a new buffer through the queue, since mapping one panics once the device is lost.
fn upload(gpu: &Gpu, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    let buffer = create_buffer(&gpu.device, contents.len(), usage);
    gpu.queue.write_buffer(&buffer, 0, contents);
    buffer
}

fn tessellate(shape: &Shape, tolerance: f32) -> Triangles {
    let contours = shape.contours(tolerance);
    // Holes wind against the outline, so one sign makes every normal point out of the fill.
    let total_area: f32 = contours.iter().map(|contour| twice_signed_area(contour)).sum();
    let finds_holes = shape.is_even_odd() && contours.len() <= MAX_NESTED_CONTOURS;

    let mut triangles = Triangles::new();
    let mut outline = Path::builder_with_attributes(PATH_ATTRIBUTES);
    for contour in &contours {
        let mut outward = -total_area.signum();
        if finds_holes {
            // By the even-odd rule, a hole may wind either way.
            let others = contours.iter().filter(|other| !std::ptr::eq(*other, contour));
            let is_hole = others.filter(|other| encloses(other, contour[0])).count() % 2 == 1;
            outward = twice_signed_area(contour).signum() * if is_hole { 1.0 } else { -1.0 };
        }
        add_contour(contour, outward, &mut triangles, &mut outline);
    }
    let rule = if shape.is_even_odd() { FillOptions::even_odd() } else { FillOptions::non_zero() };
    fill(&outline.build(), &rule.with_tolerance(tolerance.min(MAX_FILL_TOLERANCE)), &mut triangles);
    triangles
}

/// By counting the edges that a ray to the right crosses.
fn encloses(contour: &[Point], point: Point) -> bool {
    let edges = contour.iter().zip(contour.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y) && a.lerp(**b, (point.y - a.y) / (b.y - a.y)).x > point.x
    });
    crossed.count() % 2 == 1
}

/// The shoelace formula, about the first corner: 2A = Σ (pᵢ − p₀) × (pᵢ₊₁ − p₀).
fn twice_signed_area(contour: &[Point]) -> f32 {
    contour.windows(2).map(|edge| (edge[0] - contour[0]).perp().dot(edge[1] - contour[0])).sum()
}

/// Adds a contour's fringe to the triangles, and the contour itself to the outline to be filled.
fn add_contour(
    contour: &[Point],
    outward: f32,
    triangles: &mut Triangles,
    outline: &mut BuilderWithAttributes,
) {
    let first_vertex = triangles.vertices.len() as u32;
    let count = contour.len();
    for (index, &corner) in contour.iter().enumerate() {
        let previous = (index + count - 1) % count;
        let next = (index + 1) % count;
        let mitre = mitre(contour[previous], corner, contour[next], outward);
        let position = [corner.x, corner.y];
        let normal = [mitre.x, mitre.y];
        if index == 0 {
            outline.begin(point(corner.x, corner.y), &normal);
        } else {
            outline.line_to(point(corner.x, corner.y), &normal);
        }

        // Each corner has an inner and an outer vertex, and two triangles join them to the next's.
        triangles.vertices.push(Vertex { position, normal, coverage: 1.0 });
        triangles.vertices.push(Vertex { position, normal, coverage: 0.0 });
        let inner = first_vertex + 2 * index as u32;
        let outer = inner + 1;
        let next_inner = first_vertex + 2 * next as u32;
        let next_outer = next_inner + 1;
        triangles.indices.extend([inner, outer, next_inner, next_inner, outer, next_outer]);
    }
    outline.end(true);
}

/// The move of a corner that shifts both of its edges outward by one unit.
///
/// For the edges' unit normals n₁ and n₂, and their mean m, it is m / |m|², since
/// m · n₁ = m · n₂ = |m|². The divisor is held above 1 / `MITRE_LIMIT`².
fn mitre(previous: Point, corner: Point, next: Point, outward: f32) -> Point {
    let normal_before = (corner - previous).unit().perp();
    let normal_after = (next - corner).unit().perp();
    let mean = (normal_before + normal_after) * 0.5;
    let divisor = mean.dot(mean).max(1.0 / (MITRE_LIMIT * MITRE_LIMIT));
    mean * (outward / divisor)
}

/// Adds the triangles inside an outline. One that cannot be filled still shows as its fringe.
fn fill(outline: &Path, options: &FillOptions, triangles: &mut Triangles) {
    let mut builder = BuffersBuilder::new(triangles, |mut vertex: FillVertex| {
        let position = vertex.position().to_array();
        let normal = vertex.interpolated_attributes();
        Vertex { position, normal: [normal[0], normal[1]], coverage: 1.0 }
    });
    FillTessellator::new().tessellate_path(outline, options, &mut builder).ok();
}
