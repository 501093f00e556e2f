/* A volatile object can change between two reads with no store in sight. */
/* { dg-do run } */
#include "check.h"
#include <signal.h>
#include <sys/time.h>

static volatile sig_atomic_t ticks;

static void tick(int signal) { ticks = 1; }

OPAQUE void wait_for_tick(int noisy) {
    ticks = 0;
    if (noisy)
        mark(1);
    while (ticks == 0)
        continue;
    if (noisy)
        mark(2);
}

int main(void) {
    struct itimerval often = {{0, 1000}, {0, 1000}};
    struct sigaction action = {.sa_handler = tick};
    sigaction(SIGALRM, &action, 0);
    setitimer(ITIMER_REAL, &often, 0);
    CHECK_TRACE(wait_for_tick(0), 0);
    CHECK_TRACE(wait_for_tick(1), 12);
}
