// Keeps copies from causing a false -Wmaybe-uninitialized warning.
#ifndef JT_GUARDED_VARIABLES_H
#define JT_GUARDED_VARIABLES_H

// Exempts from that warning each variable whose uses GCC finds guarded in the function as it is.
void mark_guarded_variables();

#endif
