/* A thread that adds code is made in ordinary and hot functions, but not in small ones. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"

#define EACH(name)                                                                                 \
    void name(void) {                                                                              \
        for (int value; (value = fetch()) >= 0;) {                                                 \
            if (value & 1)                                                                         \
                note(__LINE__);                                                                    \
            FIVE_CALLS(1);                                                                         \
            if (value & 1)                                                                         \
                note(0);                                                                           \
        }                                                                                          \
    }

EACH(ordinary) /* { dg-threaded "if" } */
__attribute__((hot)) EACH(hot) /* { dg-threaded "if" } */
__attribute__((cold)) EACH(cold) /* { dg-not-threaded "if" } */
__attribute__((optimize("Os"))) EACH(small) /* { dg-not-threaded "if" } */
