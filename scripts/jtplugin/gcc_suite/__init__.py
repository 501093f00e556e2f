"""scripts/check-gcc: runs the GCC testsuite with and without the plugin."""
