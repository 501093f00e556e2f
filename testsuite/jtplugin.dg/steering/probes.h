/* Function bodies that reveal the effort level, or a pragma, by whether their test is threaded.
   Each is a macro, so that its remarks are on the line of its use. */
#include "../run/check.h"

#define EFFORT(level) __attribute__((jtplugin_effort(level)))

static int call_count;

OPAQUE static void count_call(int step) { call_count += step; }

#define FIVE_COUNTS (count_call(1), count_call(1), count_call(1), count_call(1), count_call(1))

/* Every level but stock threads this. It adds 3 to call_count if X is positive. */
#define CHEAP_TEST(x)                                                                              \
    int is_set = 0;                                                                                \
    if ((x) > 0)                                                                                   \
        count_call(1), is_set = 1;                                                                 \
    count_call(0);                                                                                 \
    if (is_set)                                                                                    \
    count_call(2)

/* Sets FLAG on a path that is taken with PROBABILITY, and adds 5 to call_count. */
#define SET_FLAG(x, flag, probability)                                                             \
    if (__builtin_expect_with_probability((x) > 0, 1, probability))                                \
        count_call(0), (flag) = 1;                                                                 \
    FIVE_COUNTS

/* Only max threads this. It adds 7 to call_count if X is positive or FLAG is set, and else 5. */
#define COSTLY_TEST(x, flag)                                                                       \
    SET_FLAG(x, flag, 0.01);                                                                       \
    if (flag)                                                                                      \
    count_call(2)

#define CHECK_COUNT(call, expected) (call_count = 0, (void)(call), CHECK(call_count == (expected)))
#define CHECK_CHEAP(function) (CHECK_COUNT(function(0), 0), CHECK_COUNT(function(1), 3))
#define CHECK_COSTLY(function)                                                                     \
    (CHECK_COUNT(function(0, 0), 5), CHECK_COUNT(function(1, 0), 7), CHECK_COUNT(function(0, 1), 7))

/* The cases of a state machine, which add the state to call_count. */
#define MACHINE_CASES(state)                                                                       \
    case 0: count_call(0), (state) = 1; break;                                                     \
    case 1: count_call(1), (state) = 2; break;                                                     \
    case 2: count_call(2), (state) = 0; break;                                                     \
    default: count_call(3), (state) = 0

/* The rest of its loop body, too large for the default level to copy. It adds 20 to call_count. */
#define MACHINE_TAIL TEN_TIMES(TEN_TIMES(count_call(0))), TEN_TIMES(count_call(2))
#define TEN_TIMES(x) x, x, x, x, x, x, x, x, x, x
#define CHECK_MACHINE(function) (CHECK_COUNT(function(0, 4), 83), CHECK_COUNT(function(7, 3), 64))
