"""scripts/check-cross, check-kernel, check-large and check-suites."""
