//! Checks a shader against its pipeline as an adapter would: entry points, bindings, and what each
//! stage takes in and gives out.

use super::tokens::Token;
use super::{FRAGMENT_ENTRY_POINT, Fault, ShaderRole, VERTEX_ENTRY_POINT};
use crate::error::message_with_causes;
use crate::gpu::LIMITS;
use crate::pipelines::{ScreenUniform, vertex_buffers};
use std::ops::Range;
use wgpu::VertexBufferLayout;
use wgpu::naga::back::pipeline_constants::process_overrides;
use wgpu::naga::valid::{FunctionInfo, ModuleInfo};
use wgpu::naga::{
    AddressSpace, Binding, BuiltIn, EntryPoint, Handle, Module, ResourceBinding, ScalarKind,
    ShaderStage, Type, TypeInner,
};

const SCENE_TEXTURE: TypeInner = TypeInner::Image {
    dim: wgpu::naga::ImageDimension::D2,
    arrayed: false,
    class: wgpu::naga::ImageClass::Sampled { kind: ScalarKind::Float, multi: false },
};

/// One of the two entry points that the pipeline runs.
pub(super) struct Stage<'a> {
    pub(super) entry: &'a EntryPoint,
    pub(super) info: &'a FunctionInfo,
    /// Where its name is written.
    pub(super) place: Range<usize>,
}

/// One input or output of a stage.
struct Varying<'a> {
    binding: &'a Binding,
    kind: Option<ScalarKind>,
    components: u32,
    place: Range<usize>,
}

impl Varying<'_> {
    fn location(&self) -> Option<u32> {
        match self.binding {
            Binding::Location { location, .. } => Some(*location),
            Binding::BuiltIn(_) => None,
        }
    }

    fn fail(&self, message: impl Into<String>) -> Result<(), Fault> {
        Err(Fault::new(self.place.clone(), message))
    }
}

/// A module, and the tokens that give the places which naga does not keep.
struct Shader<'a> {
    module: &'a Module,
    info: &'a ModuleInfo,
    tokens: &'a [Token<'a>],
}

/// Returns the vertex and fragment stages, if they fit the pipeline of a role.
pub(super) fn check<'a>(
    module: &'a Module,
    info: &'a ModuleInfo,
    tokens: &'a [Token<'a>],
    role: ShaderRole,
) -> Result<[Stage<'a>; 2], Fault> {
    let shader = Shader { module, info, tokens };
    let vertex = shader.stage(VERTEX_ENTRY_POINT, ShaderStage::Vertex)?;
    let fragment = shader.stage(FRAGMENT_ENTRY_POINT, ShaderStage::Fragment)?;
    for stage in [&vertex, &fragment] {
        shader.check_bindings(stage, role)?;
        shader.check_overrides(stage)?;
    }
    check_vertex_inputs(&shader.inputs(&vertex), vertex_buffers(role))?;
    check_between_stages(&shader.outputs(&vertex), &shader.inputs(&fragment))?;
    check_fragment_outputs(&shader.outputs(&fragment), &fragment)?;
    Ok([vertex, fragment])
}

impl<'a> Shader<'a> {
    fn stage(&self, name: &str, stage: ShaderStage) -> Result<Stage<'a>, Fault> {
        let place = self.place_of(name, None);
        let entries = &self.module.entry_points;
        match entries.iter().position(|entry| entry.name == name && entry.stage == stage) {
            Some(index) => {
                Ok(Stage { entry: &entries[index], info: self.info.get_entry_point(index), place })
            }
            None => {
                let message = format!("this shader needs an entry point `@{name} fn {name}`");
                Err(Fault::new(place, message))
            }
        }
    }

    fn check_bindings(&self, stage: &Stage, role: ShaderRole) -> Result<(), Fault> {
        for (handle, global) in self.module.global_variables.iter() {
            let Some(ResourceBinding { group, binding }) = global.binding else { continue };
            let kind = &self.module.types[global.ty].inner;
            let is_bound = match (group, binding) {
                (0, 0) => {
                    global.space == AddressSpace::Uniform
                        && kind.size(self.module.to_ctx()) as usize <= ScreenUniform::SIZE
                }
                (1, 0) => role == ShaderRole::Post && *kind == SCENE_TEXTURE,
                (1, 1) => {
                    role == ShaderRole::Post && *kind == TypeInner::Sampler { comparison: false }
                }
                _ => false,
            };
            if !is_bound && !stage.info[handle].is_empty() {
                let others = match role {
                    ShaderRole::Post => {
                        "; and in `@group(1)` a `texture_2d<f32>` at 0, a `sampler` at 1"
                    }
                    _ => "",
                };
                let message = format!(
                    "the game binds only `@group(0) @binding(0) var<uniform> screen: vec4<f32>`, \
                     in which `screen.z` is the time{others}"
                );
                return Err(Fault::at(self.module.global_variables.get_span(handle), message));
            }
        }
        Ok(())
    }

    /// The game sets no `override`, so each must work out from its own value.
    fn check_overrides(&self, stage: &Stage) -> Result<(), Fault> {
        let overrides = &self.module.overrides;
        let unset = overrides.iter().find(|(_, constant)| constant.init.is_none());
        let Some((suspect, _)) = unset.or(overrides.iter().next()) else { return Ok(()) };
        let entry = Some((stage.entry.stage, stage.entry.name.as_str()));
        let Err(error) = process_overrides(self.module, self.info, entry, &Default::default())
        else {
            return Ok(());
        };
        let cause = message_with_causes(&error);
        let message = format!("the game sets no `override`, so write a `const`: {cause}");
        Err(Fault::at(overrides.get_span(suspect), message))
    }

    fn inputs(&self, stage: &Stage<'a>) -> Vec<Varying<'a>> {
        let mut inputs = Vec::new();
        for argument in &stage.entry.function.arguments {
            let place = self.place_of(&stage.entry.name, argument.name.as_deref());
            inputs.extend(self.varyings(argument.ty, argument.binding.as_ref(), place));
        }
        inputs
    }

    fn outputs(&self, stage: &Stage<'a>) -> Vec<Varying<'a>> {
        let Some(result) = &stage.entry.function.result else { return Vec::new() };
        self.varyings(result.ty, result.binding.as_ref(), stage.place.clone())
    }

    /// A value that has a binding, or else each member of a structure.
    fn varyings(
        &self,
        ty: Handle<Type>,
        binding: Option<&'a Binding>,
        place: Range<usize>,
    ) -> Vec<Varying<'a>> {
        let Type { name, inner } = &self.module.types[ty];
        if let Some(binding) = binding {
            let components = inner.components().unwrap_or(1);
            return vec![Varying { binding, kind: inner.scalar_kind(), components, place }];
        }
        let TypeInner::Struct { members, .. } = inner else { return Vec::new() };
        let mut varyings = Vec::new();
        for member in members {
            let place = self.place_of(name.as_deref().unwrap_or_default(), member.name.as_deref());
            varyings.extend(self.varyings(member.ty, member.binding.as_ref(), place));
        }
        varyings
    }

    /// Where a function or a structure is named, or else one of its arguments or members.
    fn place_of(&self, owner: &str, part: Option<&str>) -> Range<usize> {
        let declaration = self.tokens.array_windows().find(|[keyword, name, _]| {
            matches!(keyword.text, "fn" | "struct") && name.text == owner
        });
        let Some([_, name, parts]) = declaration else { return 0..0 };
        let mut pairs = parts.inside.array_windows();
        match pairs.find(|[name, colon]| Some(name.text) == part && colon.text == ":") {
            Some([part, _]) => part.range(),
            None => name.range(),
        }
    }
}

fn check_vertex_inputs(
    inputs: &[Varying],
    buffers: &[Option<VertexBufferLayout>],
) -> Result<(), Fault> {
    // Locations run from 0 with no gap, and every format is read as floats.
    let count: usize = buffers.iter().flatten().map(|buffer| buffer.attributes.len()).sum();
    for input in inputs {
        let Some(location) = input.location() else { continue };
        if location as usize >= count {
            let last = count - 1;
            return input.fail(format!(
                "the game gives this shader `@location` 0 to {last}, and nothing at {location}"
            ));
        }
        if input.kind != Some(ScalarKind::Float) {
            return input.fail(format!("`@location({location})` holds floats; write `vec4<f32>`"));
        }
    }
    Ok(())
}

fn check_between_stages(outputs: &[Varying], inputs: &[Varying]) -> Result<(), Fault> {
    let most = LIMITS.max_inter_stage_shader_variables;
    for output in outputs {
        if output.location().is_some_and(|location| location >= most) {
            return output.fail(format!("`vertex` may return `@location` 0 to {}", most - 1));
        }
    }
    let mut counted = inputs
        .iter()
        .filter(|input| !matches!(input.binding, Binding::BuiltIn(BuiltIn::Position { .. })));
    if let Some(extra) = counted.nth(most as usize) {
        return extra.fail(format!("`fragment` may take {most} inputs besides the position"));
    }
    for input in inputs {
        let Some(location) = input.location() else { continue };
        let Some(output) = outputs.iter().find(|output| output.location() == Some(location)) else {
            return input.fail(format!("`vertex` returns nothing at `@location({location})`"));
        };
        if input.binding != output.binding
            || input.kind != output.kind
            || input.components > output.components
        {
            return input.fail(format!(
                "give this the type and the `@interpolate` that `vertex` returns at \
                 `@location({location})`"
            ));
        }
    }
    Ok(())
}

fn check_fragment_outputs(outputs: &[Varying], fragment: &Stage) -> Result<(), Fault> {
    let message = "`fragment` must return its colour as `@location(0) vec4<f32>`";
    let Some(color) = outputs.iter().find(|output| output.location() == Some(0)) else {
        return Err(Fault::new(fragment.place.clone(), message));
    };
    if color.kind != Some(ScalarKind::Float) || color.components != 4 {
        return color.fail(message);
    }
    for output in outputs {
        if *output.binding == Binding::BuiltIn(BuiltIn::FragDepth)
            || output.location().is_some_and(|location| location >= LIMITS.max_color_attachments)
        {
            return output.fail("the game draws one colour and no depth; leave this out");
        }
    }
    Ok(())
}
