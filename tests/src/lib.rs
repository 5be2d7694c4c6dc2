//! Full-size proofs, and the app headless, in a window and in a browser
