//! Bounds the operations that a shader does for one vertex or one pixel, through calls and loops.

use super::Fault;
use super::layout::Stage;
use super::loops::{Counters, count_rounds};
use wgpu::naga::valid::{FunctionInfo, ModuleInfo};
use wgpu::naga::{Block, Expression, Function, Handle, Module, Span, Statement, TypeInner};

/// For one vertex or one pixel. More would take seconds a frame on a software adapter.
pub(super) const MAX_OPERATIONS: u64 = 20_000;
/// One operation handles a `vec4<f32>`.
const BYTES_PER_OPERATION: u32 = 16;

/// Refuses a stage that may do more than [`MAX_OPERATIONS`].
pub(super) fn check(module: &Module, info: &ModuleInfo, stage: Stage) -> Result<(), Fault> {
    // naga puts each function after those that it calls.
    let mut calls = Vec::new();
    for (handle, function) in module.functions.iter() {
        let meter = Meter { module, function, info: &info[handle], calls: &calls };
        calls.push(meter.function(0));
    }
    let mut setup = 0;
    for (handle, global) in module.global_variables.iter() {
        if !stage.info[handle].is_empty() {
            let span = module.global_variables.get_span(handle);
            setup = add(setup, operations_on(&module.types[global.ty].inner, module), span)?;
        }
    }
    let meter = Meter { module, function: &stage.entry.function, info: stage.info, calls: &calls };
    match meter.function(setup) {
        Ok(_) => Ok(()),
        Err(fault) if fault.range.is_empty() => Err(Fault { range: stage.place, ..fault }),
        Err(fault) => Err(fault),
    }
}

/// Counts the operations of one function.
struct Meter<'a> {
    module: &'a Module,
    function: &'a Function,
    info: &'a FunctionInfo,
    /// The cost of each earlier function. Its fault matters only if it is called.
    calls: &'a [Result<u64, Fault>],
}

impl Meter<'_> {
    fn function(&self, mut total: u64) -> Result<u64, Fault> {
        let locals = &self.function.local_variables;
        for (handle, local) in locals.iter() {
            let cost = operations_on(&self.module.types[local.ty].inner, self.module);
            total = add(total, cost, locals.get_span(handle))?;
        }
        self.block(total, &self.function.body, Counters::at_start(self.module, self.function))
    }

    /// Adds the cost of a block to a total.
    fn block(&self, mut total: u64, block: &Block, mut counters: Counters) -> Result<u64, Fault> {
        for (statement, &span) in block.span_iter() {
            total = add(total, self.statement(statement, span, &counters)?, span)?;
            counters.pass(statement);
        }
        Ok(total)
    }

    /// Every branch is counted, since neighbouring pixels that disagree run them all.
    fn statement(
        &self,
        statement: &Statement,
        span: Span,
        counters: &Counters,
    ) -> Result<u64, Fault> {
        let cost_of = |value: Handle<Expression>| {
            operations_on(self.info[value].ty.inner_with(&self.module.types), self.module)
        };
        match statement {
            Statement::Emit(values) => Ok(values.clone().map(cost_of).sum()),
            Statement::Store { value, .. } => Ok(cost_of(*value)),
            Statement::Call { function, arguments, result } => {
                let copying: u64 = arguments.iter().chain(result).copied().map(cost_of).sum();
                Ok(1 + copying + self.calls[function.index()].clone()?)
            }
            Statement::Block(block) => self.block(0, block, counters.clone()),
            Statement::If { accept, reject, .. } => {
                let total = self.block(1, accept, counters.clone())?;
                self.block(total, reject, counters.clone())
            }
            Statement::Switch { cases, .. } => {
                let mut total = 0;
                for case in cases {
                    total = self.block(total + 1, &case.body, counters.clone())?;
                }
                Ok(total)
            }
            Statement::Loop { body, continuing, break_if } => {
                let Some(rounds) =
                    count_rounds(body, continuing, *break_if, counters, MAX_OPERATIONS)
                else {
                    let message = "this loop has no bound that can be seen; count with constants, \
                                   as in `for (var i = 0; i < 8; i++)`, change `i` nowhere else, \
                                   and leave early with `if … { break; }`";
                    return Err(Fault::at(span, message));
                };
                let mut inside = counters.clone();
                inside.pass(statement);
                let round = self.block(1, body, inside.clone())?;
                Ok(rounds * self.block(round, continuing, inside)?)
            }
            _ => Ok(1),
        }
    }
}

fn operations_on(ty: &TypeInner, module: &Module) -> u64 {
    ty.size(module.to_ctx()).div_ceil(BYTES_PER_OPERATION).max(1).into()
}

fn add(total: u64, cost: u64, span: Span) -> Result<u64, Fault> {
    if total + cost <= MAX_OPERATIONS {
        return Ok(total + cost);
    }
    let message = format!(
        "with this, one vertex or pixel may take more than {MAX_OPERATIONS} operations; \
         loop fewer times, or make fewer calls"
    );
    Err(Fault::at(span, message))
}
