//! Two paddles and a ball.
