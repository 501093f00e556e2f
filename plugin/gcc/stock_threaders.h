// Disables GCC's own jump threaders.
#ifndef JT_STOCK_THREADERS_H
#define JT_STOCK_THREADERS_H

#include "gcc/common/gcc_headers.h"

// Appends to LINKS the pointer to each pass called NAME in its list, in pipeline order.
void collect_pass_links(const char *name, vec<opt_pass **> &links);

// Disables the backward threaders and the threading in DOM, except where the effort level is stock.
void disable_stock_threaders(const char *plugin_name);

// Also disables RTL threading for the current function.
void suppress_rtl_threading();

#endif
