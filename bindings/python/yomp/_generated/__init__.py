"""Made by scripts/generate from the C headers."""
