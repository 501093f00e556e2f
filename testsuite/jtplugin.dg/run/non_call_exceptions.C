/* A load or store that may throw ends its block, and may not have happened. */
/* On 32-bit ARM under qemu this dies of a bus error, without the plugin too. */
/* { dg-do run { target i?86-*-* x86_64-*-* aarch64-*-* s390x-*-* } } */
/* { dg-additional-options "-fnon-call-exceptions" } */
#include "check.h"
#include <signal.h>

static void fault(int) { throw 0; }

OPAQUE void load(int *p, int flag) {
    int stage = 0;
    try {
        if (flag)
            mark(1);
        if (*p)
            mark(2);
        stage = 1;
        if (*p && flag)
            mark(3);
    } catch (int) {
        mark(9);
    }
    if (stage)
        mark(4);
}

OPAQUE void store(int *p) {
    try {
        *p = 0;
    } catch (int) {
        mark(9);
    }
    if (*p)
        mark(1);
}

int main() {
    static const int read_only = 1;
    struct sigaction action = {};
    action.sa_handler = fault;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, nullptr);
    int one = 1;
    CHECK_TRACE(load(&one, 1), 1234);
    CHECK_TRACE(load(nullptr, 1), 19);
    CHECK_TRACE(load(nullptr, 0), 9);
    CHECK_TRACE(store(&one), 0);
    CHECK_TRACE(store(const_cast<int *>(&read_only)), 91);
}
