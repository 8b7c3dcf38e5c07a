//! Properties of the picture.
