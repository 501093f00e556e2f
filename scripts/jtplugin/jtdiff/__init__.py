"""scripts/jtdiff: compares builds with and without the plugin."""
