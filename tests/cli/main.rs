//! The binary, tried as its users would. One test program, because each one costs a link.

mod support;

mod classroom;
mod copies;
mod fifteen;
mod football;
mod heavy;
mod learn;
mod millionaire;
mod minesweeper;
mod pack;
mod readers;
mod recalc;
mod released;
mod scenarios;
mod source;
mod sudoku;
mod sudoku_set;
