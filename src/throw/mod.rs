//! From crank samples to a swing, and from a swing to a launch.
