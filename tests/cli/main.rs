//! The command line, through the built program.

mod bad_input;
mod checkers;
mod chinese_teaching;
mod constraints;
mod courses;
mod csp;
mod docs;
mod export;
mod games;
mod go;
mod languages;
mod limits;
mod marking;
mod paths;
mod puzzle;
mod reading;
mod run;
mod tables;
mod teaching;
mod xiangqi;
