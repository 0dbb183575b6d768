//! Bounds on what a formula may ask for. Past one, its cell is unsupported.

/// Excel's own limit on the characters in a cell. Longer text is `#VALUE!`, as it is there.
pub const TEXT_LENGTH: usize = 32_767;

/// Excel takes 8,192 characters, to which a file adds prefixes and the names of tables.
pub const FORMULA_LENGTH: usize = 32_768;

/// Parentheses, calls and signs inside one another. Excel takes 64 levels of calls.
pub const NESTING: usize = 200;

/// Expressions under evaluation at once, through names and the recursion of `LAMBDA`.
pub const EVALUATION_DEPTH: u32 = 4_000;

/// The elements of one array: four whole columns.
pub const ARRAY_CELLS: usize = 4 << 20;

/// The steps of one formula. A step is an operation, or a cell or element read or made.
/// Fuzzing gets a smaller allowance, so that it tries many inputs instead of a few slow ones.
pub const FORMULA_STEPS: u64 = if cfg!(fuzzing) { 100_000 } else { 50_000_000 };

/// The steps of one recalculation.
pub const RECALCULATION_STEPS: u64 = 8 * FORMULA_STEPS;

/// The steps of a workbook and all its clones, so that one file cannot hold up a batch.
pub const TOTAL_STEPS: u64 = 3_000_000_000;

/// The long texts and the spilled cells that a workbook and all its clones may store.
pub const TOTAL_BYTES: u64 = 128 << 20;

/// How many times in one recalculation a spill may change what other spills are made from.
pub const SPILL_ROUNDS: usize = 64;
