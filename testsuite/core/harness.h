/* Groups of checks, each reported as one DejaGnu line. */
#ifndef JT_HARNESS_H
#define JT_HARNESS_H

#include "text_read.h"

/* Fails the current group unless CONDITION is true; the first few failures are printed. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : harness_fail(__VA_ARGS__))
[[gnu::format(printf, 1, 2)]] void harness_fail(const char *format, ...);

/* Reports the checks since the last report as one group. */
void harness_report(const char *name);
int harness_get_exit_status(void);

/* Reads the graph TEXT into RESULT. Fails the current group and returns false if it is invalid. */
bool harness_read_graph(TextGraph *result, Arena *arena, const char *text);
BlockId harness_find_block(const TextGraph *read, const char *name);

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
