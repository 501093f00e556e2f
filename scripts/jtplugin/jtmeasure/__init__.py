"""The implementation of jtmeasure."""
