//! A problem's constraints, each in the form that is quickest to propagate.

use super::linear::Linear;
use crate::budget::Limit;
use crate::csp::domains::{WORD_BITS, bit};
use crate::csp::effort::Effort;
use crate::csp::expression::{Comparison, Expression};
use crate::csp::model::{Csp, Relation};

/// A constraint on two variables with more pairs of values than this is not tabulated.
const MOST_PAIRS_IN_A_TABLE: usize = 1 << 14;

/// What each value of one variable allows another.
pub(super) struct Table {
    pub target: usize,
    /// A domain of the target for each value.
    pub allowed: Vec<u64>,
    /// The most values that any of the target's is in conflict with. While more than these are
    /// left, each of the target's values has a support.
    pub most_conflicts: usize,
}

pub(super) enum Wide {
    /// Variables with the same values, which must all differ.
    AllDifferent(Vec<usize>),
    Linear(Linear),
    General {
        scope: Vec<usize>,
        expression: Expression,
    },
}

pub(super) struct Network {
    /// By variable, those with the same values that must differ from it.
    pub different: Vec<Vec<usize>>,
    /// By the variable whose values are the rows.
    pub tables: Vec<Vec<Table>>,
    pub wide: Vec<Wide>,
    /// By variable, places in `wide`.
    pub wide_on: Vec<Vec<usize>>,
}

struct Builder<'a> {
    network: Network,
    csp: &'a Csp,
    /// The words of a domain.
    width: usize,
    codes: Vec<i64>,
    effort: &'a mut Effort,
}

impl Network {
    pub fn new(csp: &Csp, width: usize, effort: &mut Effort) -> Result<Self, Limit> {
        let count = csp.variables.len();
        let mut builder = Builder {
            network: Self {
                different: vec![Vec::new(); count],
                tables: (0..count).map(|_| Vec::new()).collect(),
                wide: Vec::new(),
                wide_on: vec![Vec::new(); count],
            },
            csp,
            width,
            codes: vec![0; count],
            effort,
        };
        for constraint in &csp.constraints {
            match &constraint.relation {
                Relation::AllDifferent => builder.add_all_different(&constraint.scope)?,
                Relation::Holds(expression) => builder.add(expression, &constraint.scope)?,
            }
        }
        Ok(builder.network)
    }
}

impl Builder<'_> {
    fn add_all_different(&mut self, scope: &[usize]) -> Result<(), Limit> {
        let values = |variable: usize| &self.csp.variables[variable].values;
        let are_alike = scope.iter().all(|&it| values(it) == values(scope[0]));
        for (place, &first) in scope.iter().enumerate() {
            for &second in &scope[place + 1..] {
                self.effort.count_check()?;
                if are_alike || values(first) == values(second) {
                    self.network.different[first].push(second);
                    self.network.different[second].push(first);
                } else {
                    let operands = vec![Expression::Variable(first), Expression::Variable(second)];
                    let differ = Expression::Chain(operands, vec![Comparison::Unequal]);
                    self.add(&differ, &[first, second])?;
                }
            }
        }
        if are_alike && scope.len() > 2 {
            self.add_wide(Wide::AllDifferent(scope.to_vec()), scope);
        }
        Ok(())
    }

    /// `scope` is that of the whole constraint, of which the expression may be a part.
    fn add(&mut self, expression: &Expression, scope: &[usize]) -> Result<(), Limit> {
        let own_scope = expression.scope();
        let size = |variable: usize| self.csp.variables[variable].values.len();
        if let [first, second] = own_scope[..]
            && size(first) * size(second) <= MOST_PAIRS_IN_A_TABLE
        {
            return self.add_tables(expression, first, second);
        }
        if let Expression::And(parts) = expression {
            return parts.iter().try_for_each(|part| self.add(part, scope));
        }
        // A part with no variable must still be tested.
        let scope = if own_scope.is_empty() {
            scope
        } else {
            &own_scope
        };
        let wide = match Linear::of(expression) {
            Some(linear) if !linear.terms.is_empty() => Wide::Linear(linear),
            _ => Wide::General {
                scope: scope.to_vec(),
                expression: expression.clone(),
            },
        };
        self.add_wide(wide, scope);
        Ok(())
    }

    fn add_wide(&mut self, wide: Wide, scope: &[usize]) {
        for &variable in scope {
            self.network.wide_on[variable].push(self.network.wide.len());
        }
        self.network.wide.push(wide);
    }

    fn add_tables(
        &mut self,
        expression: &Expression,
        first: usize,
        second: usize,
    ) -> Result<(), Limit> {
        let rows = self.csp.variables[first].values.len();
        let columns = self.csp.variables[second].values.len();
        let width = self.width;
        let bytes = (rows + columns) * width * size_of::<u64>() + 2 * size_of::<Table>();
        self.effort.meter.budget.reserve(bytes)?;
        let mut by_row = vec![0; rows * width];
        let mut by_column = vec![0; columns * width];
        for row in 0..rows {
            self.codes[first] = self.csp.code(first, row);
            for column in 0..columns {
                self.effort.count_check()?;
                self.codes[second] = self.csp.code(second, column);
                if expression.holds(&self.codes) {
                    by_row[row * width + column / WORD_BITS] |= bit(column);
                    by_column[column * width + row / WORD_BITS] |= bit(row);
                }
            }
        }
        let conflicts_of_a_column = rows - fewest_allowed(&by_column, width);
        let conflicts_of_a_row = columns - fewest_allowed(&by_row, width);
        self.network.tables[first].push(Table {
            target: second,
            allowed: by_row,
            most_conflicts: conflicts_of_a_column,
        });
        self.network.tables[second].push(Table {
            target: first,
            allowed: by_column,
            most_conflicts: conflicts_of_a_row,
        });
        Ok(())
    }
}

fn fewest_allowed(allowed: &[u64], width: usize) -> usize {
    let size = |domain: &[u64]| domain.iter().map(|word| word.count_ones()).sum::<u32>();
    allowed.chunks(width).map(size).min().unwrap_or(0) as usize
}
