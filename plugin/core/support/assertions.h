/* Preconditions and invariants. They are checked under -fchecking and in the core's tests. */
#ifndef JT_ASSERTIONS_H
#define JT_ASSERTIONS_H

/* True unless the bridge clears it. */
extern bool assertions_enabled;

/* Receives the message of a failure and does not return. By default it prints it and aborts. */
extern void (*assertion_handler)(const char *message);

[[noreturn, gnu::cold, gnu::format(printf, 3, 4)]] void
report_assertion_failure(const char *file, int line, const char *format, ...);

/* Reports a case that cannot happen, even if assertions are disabled. Takes a printf format. */
#define JT_UNREACHABLE(...) report_assertion_failure(__FILE__, __LINE__, __VA_ARGS__)

#define JT_ASSERT(condition, ...)                                                                  \
    (assertions_enabled && !(condition) ? JT_UNREACHABLE(__VA_ARGS__) : (void)0)

#endif
