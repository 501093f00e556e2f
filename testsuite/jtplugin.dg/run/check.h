/* Shared definitions of the run tests. */
#ifndef CHECK_H
#define CHECK_H

/* Disables interprocedural analysis of the function. */
#define OPAQUE __attribute__((noipa))
#define CHECK(condition) ((condition) ? (void)0 : __builtin_abort())
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A mark keeps an arm from becoming a conditional move, and records that it ran. */
static unsigned long long trace;

OPAQUE __attribute__((unused)) static void mark(int digit) { trace = trace * 10 + digit; }

/* The marks that CALL records must equal DIGITS. */
#define CHECK_TRACE(call, digits) (trace = 0, (void)(call), CHECK(trace == (digits)))

/* Defines NAME twice from one body, so that the unoptimized NAME_reference is the oracle. */
#define WITH_REFERENCE(type, name, parameters, ...)                                                \
    OPAQUE type name parameters __VA_ARGS__ UNOPTIMIZED type name##_reference parameters __VA_ARGS__
#define UNOPTIMIZED OPAQUE __attribute__((optimize("O0")))

#define CHECK_SAME(name, ...) CHECK(name(__VA_ARGS__) == name##_reference(__VA_ARGS__))

/* Two tests with a join between them. The trace has a 1 if FIRST holds and a 2 if SECOND does.
   No call comes between a false FIRST and SECOND, so what is known of memory survives. */
#define TWO_TESTS(first, between, second)                                                          \
    do {                                                                                           \
        if (first)                                                                                 \
            mark(1);                                                                               \
        between;                                                                                   \
        if (second)                                                                                \
            mark(2);                                                                               \
    } while (0)

#endif
