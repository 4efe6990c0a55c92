//! Model players that test and calibrate Kubb through buttons and crank.

pub mod calibration;
