/* An atomic load is never known, and an acquire makes plain memory unknown. */
/* { dg-do run } */
/* { dg-additional-options "-pthread" } */
#include "check.h"
#include <pthread.h>
#include <sched.h>

static int turn, payload;

static void *partner(void *unused) {
    while (__atomic_load_n(&turn, __ATOMIC_ACQUIRE) != 1)
        sched_yield();
    payload = 7;
    __atomic_store_n(&turn, 2, __ATOMIC_RELEASE);
    return 0;
}

OPAQUE void hand_over(void) {
    TWO_TESTS(
        payload,
        {
            __atomic_store_n(&turn, 1, __ATOMIC_RELEASE);
            while (__atomic_load_n(&turn, __ATOMIC_ACQUIRE) == 1)
                continue;
        },
        payload);
}

OPAQUE void added(int *p) { TWO_TESTS(*p, __atomic_fetch_add(p, 1, __ATOMIC_RELAXED), *p); }

int main(void) {
    pthread_t thread;
    int zero = 0;
    CHECK(pthread_create(&thread, 0, partner, 0) == 0);
    CHECK_TRACE(hand_over(), 2);
    pthread_join(thread, 0);
    CHECK_TRACE(added(&zero), 2);
}
