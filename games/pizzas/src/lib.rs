//! Pizzas.
