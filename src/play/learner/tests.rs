//! The model, on records that are made by hand.
