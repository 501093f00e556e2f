"""scripts/bench: measures the plugin against stock GCC."""
