//! Compact storage for the runs of a timeline.

use super::rule::Reason;
use super::{Count, Direction, Jump, Rule, Run, Square, Step};

pub(super) const RUNS_PER_UNLOAD: usize = 3;

/// A run, packed into 16 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The number of moves made once it is over.
    pub end: Count,
    square: Square,
    direction: Direction,
    rule: Rule,
    /// The rule's square minus the jump's square.
    rule_offset: u8,
}

/// The three equally long runs that unload a tower, in 16 bytes between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unload {
    /// The number of moves made once it is over.
    pub end: Count,
    pub tower: Square,
    /// The length of the queue as it begins.
    pub queued: u32,
}

/// A list of runs. Nearly all of a long by-hand solution is the unloading that it begins with.
/// Fresh memory is slow to touch, so that part takes one entry for each tower, and only the rest
/// takes one for each run.
#[derive(Clone, Debug, Default)]
pub(super) struct RunList {
    pub unloads: Vec<Unload>,
    rest: Vec<Entry>,
}

impl Entry {
    fn new(jump: Jump, end: Count, rule: Rule, rule_square: Square) -> Self {
        let Jump { direction, square } = jump;
        Self { end, square, direction, rule, rule_offset: (rule_square - square) as u8 }
    }

    pub(super) fn jump(self) -> Jump {
        Jump { direction: self.direction, square: self.square }
    }
}

impl RunList {
    pub(super) fn with_capacity(unloads: usize, other_runs: usize) -> Self {
        Self { unloads: Vec::with_capacity(unloads), rest: Vec::with_capacity(other_runs) }
    }

    pub(super) fn len(&self) -> usize {
        self.unloading_runs() + self.rest.len()
    }

    #[inline]
    pub(super) fn moves(&self) -> Count {
        self.rest.last().map_or_else(|| self.unload_start(self.unloads.len()), |last| last.end)
    }

    /// The run with this index, which is below [`Self::len`].
    #[inline]
    pub(super) fn entry(&self, index: usize) -> Entry {
        let unload = index / RUNS_PER_UNLOAD;
        let part = index % RUNS_PER_UNLOAD;
        let Some(&Unload { tower, .. }) = self.unloads.get(unload) else {
            return self.rest[index - self.unloading_runs()];
        };
        let end = self.unload_start(unload) + (part as Count + 1) * self.unload_times(unload);
        Entry::new(Jump::unloading(tower)[part], end, Rule::Unload, tower)
    }

    /// That run in its place on the timeline.
    #[inline]
    pub(super) fn step(&self, index: usize) -> Step {
        let start = index.checked_sub(1).map_or(0, |last| self.entry(last).end);
        let entry = self.entry(index);
        let run = entry.jump().times(entry.end - start);
        let rule_square = entry.square + Square::from(entry.rule_offset);
        Step { index, run, start, rule: entry.rule, rule_square }
    }

    /// The number of runs that are over after `moves` moves.
    pub(super) fn done_after(&self, moves: Count) -> usize {
        let unload = self.unloads.partition_point(|unload| unload.end <= moves);
        let further = if unload < self.unloads.len() {
            ((moves - self.unload_start(unload)) / self.unload_times(unload)) as usize
        } else {
            self.rest.partition_point(|entry| entry.end <= moves)
        };
        RUNS_PER_UNLOAD * unload + further
    }

    /// The number of runs that a solution opens with to unload towers, or to jump left.
    pub(super) fn first_phase_len(&self) -> usize {
        self.unloading_runs() + self.rest.partition_point(|entry| entry.rule == Rule::Spread)
    }

    /// An unloading is stored whole at its first run, which is its one jump to the left.
    #[inline]
    pub(super) fn push(&mut self, Run { jump, times }: Run, reason: Reason) {
        let Reason { rule, square, queued } = reason;
        if rule != Rule::Unload {
            self.rest.push(Entry::new(jump, self.moves().saturating_add(times), rule, square));
        } else if jump.direction == Direction::Left {
            let end = self.moves().saturating_add(RUNS_PER_UNLOAD as Count * times);
            self.unloads.push(Unload { end, tower: square, queued: queued as u32 });
        }
    }

    /// Forgets every move after the first `moves`, which are no more than there are.
    pub(super) fn truncate(&mut self, moves: Count) {
        let kept = moves.checked_sub(1).map_or(0, |last| self.done_after(last) + 1);
        let whole = self.unloads.partition_point(|unload| unload.end <= moves);
        if whole < self.unloads.len() {
            self.rest = (RUNS_PER_UNLOAD * whole..kept).map(|index| self.entry(index)).collect();
            self.unloads.truncate(whole);
        }
        self.rest.truncate(kept - self.unloading_runs());
        if let Some(last) = self.rest.last_mut() {
            last.end = moves;
        }
    }

    fn unloading_runs(&self) -> usize {
        RUNS_PER_UNLOAD * self.unloads.len()
    }

    #[inline]
    fn unload_start(&self, unload: usize) -> Count {
        self.unloads[..unload].last().map_or(0, |earlier| earlier.end)
    }

    fn unload_times(&self, unload: usize) -> Count {
        (self.unloads[unload].end - self.unload_start(unload)) / RUNS_PER_UNLOAD as Count
    }
}
