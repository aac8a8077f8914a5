//! Turns facts into rows of a table. Each kind of fact has a block of rows, with one for every value that it can take.

use oakboard_rules::{Role, Square};

use crate::network::Input;

/// A value out of a fixed number. A tuple of them is one too, with a value for each combination.
pub(crate) trait Category: Copy {
    const COUNT: usize;

    fn index(self) -> usize;
}

/// A count that stops at `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UpTo<const MOST: usize>(usize);

pub(crate) fn up_to<const MOST: usize>(count: impl TryInto<usize>) -> UpTo<MOST> {
    UpTo(count.try_into().map_or(0, |count| count.min(MOST)))
}

/// Returns how many of the rising `bounds` a value has reached.
pub(crate) fn band<const BOUNDS: usize>(value: i32, bounds: [i32; BOUNDS]) -> UpTo<BOUNDS> {
    UpTo(bounds.into_iter().filter(|&bound| value >= bound).count())
}

/// Returns whether a value is negative, zero or positive.
pub(crate) fn sign(value: i32) -> UpTo<2> {
    band(value, [0, 1])
}

impl<const MOST: usize> Category for UpTo<MOST> {
    const COUNT: usize = MOST + 1;

    fn index(self) -> usize {
        self.0
    }
}

impl Category for () {
    const COUNT: usize = 1;

    fn index(self) -> usize {
        0
    }
}

impl Category for bool {
    const COUNT: usize = 2;

    fn index(self) -> usize {
        self.into()
    }
}

impl Category for Role {
    const COUNT: usize = Role::ALL.len();

    fn index(self) -> usize {
        Role::index(self)
    }
}

impl Category for Square {
    const COUNT: usize = 64;

    fn index(self) -> usize {
        Square::index(self)
    }
}

impl<C: Category> Category for Option<C> {
    const COUNT: usize = C::COUNT + 1;

    fn index(self) -> usize {
        self.map_or(C::COUNT, C::index)
    }
}

macro_rules! tuple_is_category {
    ($($part:ident $field:tt),+) => {
        impl<$($part: Category),+> Category for ($($part,)+) {
            const COUNT: usize = 1 $(* $part::COUNT)+;

            #[inline(always)]
            fn index(self) -> usize {
                let mut index = 0;
                $(index = index * $part::COUNT + self.$field.index();)+
                index
            }
        }
    };
}

tuple_is_category!(A 0, B 1);
tuple_is_category!(A 0, B 1, C 2);
tuple_is_category!(A 0, B 1, C 2, D 3);
tuple_is_category!(A 0, B 1, C 2, D 3, E 4);
tuple_is_category!(A 0, B 1, C 2, D 3, E 4, F 5);

/// Collects the rows of one position or move.
///
/// Blocks follow each other in the order of the calls, so no call may depend on a condition. A fact that is not always
/// there goes to [`add_all`](Self::add_all) as an `Option`. Changing a call makes the trained weights meaningless.
pub(crate) struct Inputs<'a> {
    list: &'a mut Vec<Input>,
    next_block: usize,
    skill: f32,
}

impl<'a> Inputs<'a> {
    pub(crate) fn new(list: &'a mut Vec<Input>, skill: f32) -> Self {
        Self { list, next_block: 0, skill }
    }

    /// Returns how many rows the blocks so far have.
    pub(crate) fn rows(&self) -> usize {
        self.next_block
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, fact: impl Category) {
        self.add_all([fact]);
    }

    #[inline(always)]
    pub(crate) fn add_all<C: Category>(&mut self, facts: impl IntoIterator<Item = C>) {
        for fact in facts {
            self.list.push(Input::new(self.next_block + fact.index(), 1.0));
        }
        self.next_block += C::COUNT;
    }

    /// Adds a fact whose effect depends on the rating. It has a second row, which counts in proportion to the skill.
    #[inline(always)]
    pub(crate) fn add_rated(&mut self, fact: impl Category) {
        self.add_all_rated([fact]);
    }

    #[inline(always)]
    pub(crate) fn add_all_rated<C: Category>(&mut self, facts: impl IntoIterator<Item = C>) {
        for fact in facts {
            let row = self.next_block + 2 * fact.index();
            self.list.extend([Input::new(row, 1.0), Input::new(row + 1, self.skill)]);
        }
        self.next_block += 2 * C::COUNT;
    }

    /// Adds one row for each number, which counts in proportion to it.
    pub(crate) fn add_numbers<const COUNT: usize>(&mut self, numbers: [f32; COUNT]) {
        for (row, number) in (self.next_block..).zip(numbers) {
            if number != 0.0 {
                self.list.push(Input::new(row, number));
            }
        }
        self.next_block += COUNT;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_keeps_its_rows_whether_or_not_its_fact_is_there() {
        let mut list = Vec::new();
        let mut inputs = Inputs::new(&mut list, 0.5);
        inputs.add_all(None::<Role>);
        inputs.add((true, up_to::<3>(7)));
        inputs.add_rated(sign(0));
        assert_eq!(inputs.rows(), 6 + 8 + 6);
        assert_eq!(list, [Input::new(6 + 7, 1.0), Input::new(14 + 2, 1.0), Input::new(14 + 3, 0.5)]);
    }
}
