// Keeps GCC from taking the range of a load from the type that the load ignores.
#ifndef JT_BOOLEAN_LOADS_H
#define JT_BOOLEAN_LOADS_H

// Rewrites each load that reads all bits of a boolean, so that its range is not [0, 1].
void rewrite_widened_boolean_loads();

#endif
