"""What vehicles without `physics:` share: their states, a body that turns freely, and flight."""
