"""Makes the raw bindings and the reference from the public headers."""
