//! A symmetric matrix that keeps each row from its first entry to the diagonal, and its Cholesky
//! factor. A bridge's joints are numbered from left to right, so rows are short.

#[derive(Default)]
pub(super) struct Skyline {
    /// The first column of each row.
    first: Vec<usize>,
    /// Where each row begins among the entries, and then where the last ends.
    starts: Vec<usize>,
    entries: Vec<f64>,
}

/// Rounding can leave a mechanism's pivot at or under zero.
const MIN_PIVOT: f64 = 1e-3;

impl Skyline {
    /// Makes it all zeros, with room for an entry at each `[row, column]` below the diagonal.
    pub(super) fn reset(&mut self, size: usize, entries: impl Iterator<Item = [usize; 2]>) {
        self.first.clear();
        self.first.extend(0..size);
        for [row, column] in entries {
            self.first[row] = self.first[row].min(column);
        }
        self.starts.clear();
        let mut start = 0;
        for (row, first) in self.first.iter().enumerate() {
            self.starts.push(start);
            start += row - first + 1;
        }
        self.starts.push(start);
        self.entries.clear();
        self.entries.resize(start, 0.0);
    }

    /// Whatever is above the diagonal is implied, and left out.
    pub(super) fn add(&mut self, row: usize, column: usize, value: f64) {
        if column <= row {
            self.entries[self.starts[row] + column - self.first[row]] += value;
        }
    }

    /// Becomes its own factor, with each diagonal entry inverted.
    pub(super) fn factor(&mut self) {
        for row in 0..self.first.len() {
            let first = self.first[row];
            let (above, own) = self.entries.split_at_mut(self.starts[row]);
            for column in first..row {
                let other = &above[self.starts[column]..self.starts[column + 1]];
                let from = first.max(self.first[column]);
                let known =
                    dot(&own[from - first..column - first], &other[from - self.first[column]..]);
                own[column - first] = (own[column - first] - known) * other[other.len() - 1];
            }
            let before = &own[..row - first];
            let pivot = own[row - first] - dot(before, before);
            own[row - first] = 1.0 / pivot.max(MIN_PIVOT).sqrt();
        }
    }

    /// Turns forces into displacements, once it has been factored.
    pub(super) fn solve(&self, values: &mut [f64]) {
        for (row, &first) in self.first.iter().enumerate() {
            let own = &self.entries[self.starts[row]..self.starts[row + 1]];
            values[row] = (values[row] - dot(&values[first..row], own)) * own[row - first];
        }
        for (row, &first) in self.first.iter().enumerate().rev() {
            let own = &self.entries[self.starts[row]..self.starts[row + 1]];
            let value = values[row] * own[row - first];
            values[row] = value;
            for (other, entry) in values[first..row].iter_mut().zip(own) {
                *other -= entry * value;
            }
        }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
