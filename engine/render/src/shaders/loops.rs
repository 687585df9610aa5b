//! Finds how often a loop can go round, by running its counter.
//!
//! A counter is a local variable that enters the loop with a known value, is changed by a constant
//! in one place that every round reaches, and is compared with a constant to leave.

use std::collections::BTreeMap;
use std::rc::Rc;
use wgpu::naga::{
    Arena, BinaryOperator, Block, Expression, Function, Handle, Literal, LocalVariable, Module,
    Statement, TypeInner,
};

/// A float that changes by less than this share of itself may stand still on some adapter.
const MIN_FLOAT_STEP: f32 = 1e-6;

type Variable = Handle<LocalVariable>;

/// The local variables whose values are known at some point of a function.
#[derive(Clone)]
pub(super) struct Counters<'a> {
    module: &'a Module,
    expressions: &'a Arena<Expression>,
    /// Shared until it changes, since each block takes a copy.
    values: Rc<BTreeMap<Variable, Literal>>,
}

impl<'a> Counters<'a> {
    pub(super) fn at_start(module: &'a Module, function: &'a Function) -> Self {
        let mut counters =
            Self { module, expressions: &function.expressions, values: Rc::default() };
        for (variable, local) in function.local_variables.iter() {
            let value = match local.init {
                Some(init) => counters.constant(init),
                None => zero(&module.types[local.ty].inner),
            };
            counters.set(variable, value);
        }
        counters
    }

    /// Moves on to just after a statement.
    pub(super) fn pass(&mut self, statement: &Statement) {
        for variable in self.changed_by(statement) {
            let value = match statement {
                Statement::Store { value, .. } => self.constant(*value),
                _ => None,
            };
            self.set(variable, value);
        }
    }

    fn set(&mut self, variable: Variable, value: Option<Literal>) {
        let values = Rc::make_mut(&mut self.values);
        match value {
            Some(value) => values.insert(variable, value),
            None => values.remove(&variable),
        };
    }

    /// A variable for each place in a statement that stores to one or lends one to a function.
    fn changed_by(&self, statement: &Statement) -> Vec<Variable> {
        match statement {
            Statement::Store { pointer, .. } => self.variable(*pointer).into_iter().collect(),
            Statement::Call { arguments, .. } => {
                arguments.iter().filter_map(|&argument| self.variable(argument)).collect()
            }
            _ => children(statement).flat_map(|child| self.changed_by(child)).collect(),
        }
    }

    fn variable(&self, pointer: Handle<Expression>) -> Option<Variable> {
        match self.expressions[pointer] {
            Expression::LocalVariable(variable) => Some(variable),
            _ => None,
        }
    }

    fn constant(&self, value: Handle<Expression>) -> Option<Literal> {
        let globals = &self.module.global_expressions;
        let mut expression = &self.expressions[value];
        loop {
            expression = match *expression {
                Expression::Literal(literal) => return Some(literal),
                Expression::ZeroValue(ty) => return zero(&self.module.types[ty].inner),
                Expression::Constant(handle) => &globals[self.module.constants[handle].init],
                Expression::Override(handle) => &globals[self.module.overrides[handle].init?],
                _ => return None,
            };
        }
    }

    /// Reads `VARIABLE op CONSTANT` or its reverse, if the variable is read afresh in each round.
    fn operation(&self, value: Handle<Expression>, round: &[&Statement]) -> Option<Operation> {
        let Expression::Binary { op, left, right } = self.expressions[value] else { return None };
        let (load, constant) = match self.constant(right) {
            Some(constant) => (left, constant),
            None => (right, self.constant(left)?),
        };
        let Expression::Load { pointer } = self.expressions[load] else { return None };
        let variable = self.variable(pointer)?;
        let read_at = round.iter().position(|statement| match statement {
            Statement::Emit(values) => values.index_range().contains(&(load.index() as u32)),
            _ => false,
        })?;
        Some(Operation { variable, op, constant, is_constant_first: load == right, read_at })
    }
}

/// An operator between a variable and a constant.
struct Operation {
    variable: Variable,
    op: BinaryOperator,
    constant: Literal,
    is_constant_first: bool,
    /// The place in the round of the statement that reads the variable.
    read_at: usize,
}

impl Operation {
    /// A float that swings to and fro may cross its bound only by rounding, in which adapters vary.
    fn swings_a_float(&self) -> bool {
        let Literal::F32(constant) = self.constant else { return false };
        match self.op {
            BinaryOperator::Add => false,
            BinaryOperator::Subtract => self.is_constant_first,
            BinaryOperator::Multiply => constant < 0.0,
            _ => self.is_constant_first || constant < 0.0,
        }
    }

    fn apply(&self, value: Literal) -> Option<Literal> {
        if self.is_constant_first {
            evaluate(self.op, self.constant, value)
        } else {
            evaluate(self.op, value, self.constant)
        }
    }
}

/// The most rounds that a loop begins, with the one that it leaves in. Counting stops once the
/// tests alone have taken over `most` operations. There is no answer for a loop with no counter.
pub(super) fn count_rounds(
    body: &Block,
    continuing: &Block,
    break_if: Option<Handle<Expression>>,
    counters: &Counters,
    most: u64,
) -> Option<u64> {
    let mut round = always_reached(body);
    round.extend(always_reached(continuing));
    let statements = body.iter().chain(continuing);
    let changed: Vec<_> = statements.flat_map(|statement| counters.changed_by(statement)).collect();

    // Each condition, with the value on which it leaves the loop.
    let mut exits = Vec::new();
    for statement in &round {
        match statement {
            Statement::If { condition, reject, .. } if leaves(reject) => {
                exits.push((*condition, false));
            }
            Statement::If { condition, accept, .. } if leaves(accept) => {
                exits.push((*condition, true));
            }
            _ => {}
        }
    }
    exits.extend(break_if.map(|condition| (condition, true)));

    let counted = |(condition, leaves_on)| {
        let test = counters.operation(condition, &round)?;
        if changed.iter().filter(|&&variable| variable == test.variable).count() != 1 {
            return None;
        }
        let (stored_at, step) = find_step(test.variable, &round, counters)?;
        let mut value = *counters.values.get(&test.variable)?;
        if stored_at < test.read_at {
            value = advance(&step, value)?;
        }
        test.apply(value).map(|_| CountedExit { test, leaves_on, step, value })
    };
    first_to_leave(exits.into_iter().filter_map(counted).collect(), most)
}

/// A way out of a loop that depends only on a counter.
struct CountedExit {
    test: Operation,
    leaves_on: bool,
    step: Operation,
    /// What the test reads in the present round.
    value: Literal,
}

/// Runs the counters side by side, and drops any that gets stuck.
fn first_to_leave(mut exits: Vec<CountedExit>, most: u64) -> Option<u64> {
    let mut rounds = 0;
    let mut tests = 0;
    while !exits.is_empty() {
        rounds += 1;
        tests += exits.len() as u64;
        let is_taken =
            |exit: &CountedExit| exit.test.apply(exit.value) == Some(Literal::Bool(exit.leaves_on));
        if tests > most || exits.iter().any(is_taken) {
            return Some(rounds);
        }
        exits.retain_mut(|exit| {
            advance(&exit.step, exit.value).map(|next| exit.value = next).is_some()
        });
    }
    None
}

/// The place in the round of the statement that steps a counter, and the step.
fn find_step(
    counter: Variable,
    round: &[&Statement],
    counters: &Counters,
) -> Option<(usize, Operation)> {
    for (index, statement) in round.iter().enumerate() {
        if let Statement::Store { pointer, value } = statement
            && counters.variable(*pointer) == Some(counter)
        {
            let step = counters.operation(*value, round)?;
            return (step.variable == counter && !step.swings_a_float()).then_some((index, step));
        }
    }
    None
}

/// The counter's next value, unless it may be stuck.
fn advance(step: &Operation, value: Literal) -> Option<Literal> {
    let next = step.apply(value)?;
    let has_moved = match (value, next) {
        (Literal::F32(old), Literal::F32(new)) => (new - old).abs() > old.abs() * MIN_FLOAT_STEP,
        _ => next != value,
    };
    has_moved.then_some(next)
}

/// The statements of a block that no branch or `continue` can pass over.
fn always_reached(block: &Block) -> Vec<&Statement> {
    let mut reached = Vec::new();
    for statement in block {
        match statement {
            Statement::Block(inner) => reached.extend(always_reached(inner)),
            _ => reached.push(statement),
        }
        if may_continue(statement) {
            break;
        }
    }
    reached
}

fn may_continue(statement: &Statement) -> bool {
    match statement {
        Statement::Continue => true,
        Statement::Loop { .. } => false,
        _ => children(statement).any(may_continue),
    }
}

/// `discard` does not count, since the pixel may run on for the sake of its neighbours.
fn leaves(block: &Block) -> bool {
    let mut reached = always_reached(block).into_iter();
    reached.any(|statement| matches!(statement, Statement::Break | Statement::Return { .. }))
}

fn children(statement: &Statement) -> impl Iterator<Item = &Statement> {
    let blocks = match statement {
        Statement::Block(block) => vec![block],
        Statement::If { accept, reject, .. } => vec![accept, reject],
        Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
        Statement::Loop { body, continuing, .. } => vec![body, continuing],
        _ => Vec::new(),
    };
    blocks.into_iter().flatten()
}

fn zero(ty: &TypeInner) -> Option<Literal> {
    if let TypeInner::Scalar(scalar) = ty { Literal::zero(*scalar) } else { None }
}

/// There is no answer where adapters may differ: on overflow, for floats that are equal, and for
/// those so small that they may be taken for zero.
fn evaluate(op: BinaryOperator, left: Literal, right: Literal) -> Option<Literal> {
    use BinaryOperator as Op;
    let a = number(left)?;
    let b = number(right)?;
    let is_float = matches!(left, Literal::F32(_));
    let exact = match op {
        Op::Less => return Some(Literal::Bool(a < b)),
        Op::LessEqual => return Some(Literal::Bool(a <= b)),
        Op::Greater => return Some(Literal::Bool(a > b)),
        Op::GreaterEqual => return Some(Literal::Bool(a >= b)),
        Op::Equal if !is_float => return Some(Literal::Bool(a == b)),
        Op::NotEqual if !is_float => return Some(Literal::Bool(a != b)),
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        Op::Divide => a / b,
        Op::ShiftLeft if b < 32.0 => a * f64::from(1_u32 << b as u32),
        Op::ShiftRight if b < 32.0 => (a / f64::from(1_u32 << b as u32)).floor(),
        _ => return None,
    };
    match left {
        _ if !exact.is_finite() => None,
        Literal::F32(_) => Some(Literal::F32(exact as f32)),
        Literal::I32(_) => (exact as i64).try_into().ok().map(Literal::I32),
        _ => (exact as i64).try_into().ok().map(Literal::U32),
    }
}

fn number(literal: Literal) -> Option<f64> {
    match literal {
        Literal::I32(number) => Some(number.into()),
        Literal::U32(number) => Some(number.into()),
        Literal::F32(number) if number.is_normal() || number == 0.0 => Some(number.into()),
        _ => None,
    }
}
