//! A constraint problem, and the graph of its constraints.

use super::expression::Expression;
use rustc_hash::FxHashMap;

/// Every number in a problem is below this, so that the codes from here on can stand for words.
const FIRST_WORD_CODE: i64 = 1 << 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    /// A place in [`Csp::words`].
    Word(usize),
}

impl Value {
    /// The number that an [`Expression`] takes it for.
    #[inline]
    pub fn code(self) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Word(word) => FIRST_WORD_CODE + word as i64,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Variable {
    pub name: String,
    /// In the order to try them.
    pub values: Vec<Value>,
}

/// A variable with one of its values, each by its place in the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Choice {
    pub variable: usize,
    pub value: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Relation {
    /// No two variables of the scope have the same value.
    AllDifferent,
    Holds(Expression),
}

#[derive(Debug, Clone)]
pub(crate) struct Constraint {
    /// Its variables, each once, in the order written.
    pub scope: Vec<usize>,
    pub relation: Relation,
    /// As the file has it.
    pub text: String,
}

impl Constraint {
    /// `codes` has a value for each variable of the problem.
    pub fn holds(&self, codes: &[i64]) -> bool {
        match &self.relation {
            Relation::Holds(expression) => expression.holds(codes),
            Relation::AllDifferent => self.scope.iter().enumerate().all(|(place, &variable)| {
                let mut earlier = self.scope[..place].iter();
                earlier.all(|&other| codes[other] != codes[variable])
            }),
        }
    }

    fn take_expression(&mut self) -> Expression {
        match std::mem::replace(&mut self.relation, Relation::AllDifferent) {
            Relation::Holds(expression) => expression,
            Relation::AllDifferent => {
                let variables = self.scope.iter().copied().map(Expression::Variable);
                Expression::AllDifferent(variables.collect())
            }
        }
    }

    /// Takes in another constraint on the same two variables.
    fn absorb(&mut self, mut other: Self) {
        if self.relation == other.relation {
            return;
        }
        let mut parts = match self.take_expression() {
            Expression::And(parts) => parts,
            whole => vec![whole],
        };
        parts.push(other.take_expression());
        self.relation = Relation::Holds(Expression::And(parts));
        self.text += "; ";
        self.text += &other.text;
    }
}

/// Revising an arc removes the values of its variable that its constraint cannot support.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Arc {
    pub variable: usize,
    pub constraint: usize,
}

#[derive(Debug)]
pub(crate) struct Csp {
    pub variables: Vec<Variable>,
    /// The values that are not numbers.
    pub words: Vec<String>,
    /// The constraints on one variable, which are applied before anything else.
    pub unary: Vec<Constraint>,
    /// The others. All those between the same two variables are one.
    pub constraints: Vec<Constraint>,
    /// In the order of AC-3's first queue.
    pub arcs: Vec<Arc>,
    /// For each variable, the arcs that prune others against it, in that order.
    pub arcs_against: Vec<Vec<usize>>,
    /// For each variable, the constraints on it.
    pub constraints_on: Vec<Vec<usize>>,
    pub neighbours: Vec<Vec<usize>>,
}

impl Csp {
    pub fn new(variables: Vec<Variable>, words: Vec<String>, written: Vec<Constraint>) -> Self {
        let (unary, others) = written.into_iter().partition(|it| it.scope.len() == 1);
        let mut csp = Self {
            arcs: Vec::new(),
            arcs_against: vec![Vec::new(); variables.len()],
            constraints_on: vec![Vec::new(); variables.len()],
            neighbours: vec![Vec::new(); variables.len()],
            constraints: one_for_each_pair(others),
            variables,
            words,
            unary,
        };
        csp.link();
        csp
    }

    fn link(&mut self) {
        for (constraint, Constraint { scope, .. }) in self.constraints.iter().enumerate() {
            for &variable in scope {
                self.constraints_on[variable].push(constraint);
                for &other in scope.iter().filter(|other| **other != variable) {
                    self.arcs_against[other].push(self.arcs.len());
                    self.neighbours[other].push(variable);
                }
                self.arcs.push(Arc {
                    variable,
                    constraint,
                });
            }
        }
        for neighbours in &mut self.neighbours {
            neighbours.sort_unstable();
            neighbours.dedup();
        }
    }

    #[inline]
    pub fn value(&self, choice: Choice) -> Value {
        self.variables[choice.variable].values[choice.value]
    }

    #[inline]
    pub fn code(&self, variable: usize, value: usize) -> i64 {
        self.value(Choice { variable, value }).code()
    }

    /// Whether these values, one for each variable, satisfy every constraint.
    pub fn is_solution(&self, values: &[usize]) -> bool {
        let mut codes = Vec::new();
        for (variable, &value) in values.iter().enumerate() {
            codes.push(self.code(variable, value));
        }
        let mut constraints = self.unary.iter().chain(&self.constraints);
        constraints.all(|constraint| constraint.holds(&codes))
    }

    /// The variables that an arc prunes its own against.
    pub fn others(&self, arc: usize) -> impl Iterator<Item = usize> {
        let arc = self.arcs[arc];
        let scope = self.constraints[arc.constraint].scope.iter().copied();
        scope.filter(move |other| *other != arc.variable)
    }
}

fn one_for_each_pair(written: Vec<Constraint>) -> Vec<Constraint> {
    let mut merged: Vec<Constraint> = Vec::new();
    let mut places = FxHashMap::default();
    for constraint in written {
        let mut place = merged.len();
        if let [first, second] = constraint.scope[..] {
            let pair = [first.min(second), first.max(second)];
            place = *places.entry(pair).or_insert(place);
        }
        match merged.get_mut(place) {
            Some(earlier) => earlier.absorb(constraint),
            None => merged.push(constraint),
        }
    }
    merged
}
