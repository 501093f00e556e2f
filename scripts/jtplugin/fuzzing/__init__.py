"""scripts/fuzz: differential testing with random C programs."""
