"""Reference values for `sweep.py`, by other methods and in higher precision than the `divergence` crate's."""
