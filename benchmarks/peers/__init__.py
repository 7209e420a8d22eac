"""MaxEnt Lab beside other libraries, on one thread and at equal accuracy. See docs/benchmarks.md."""
