//! A tiny game that joins the arcade from outside its crates
