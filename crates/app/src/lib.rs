//! A vector arcade that plays the same at every frame rate
