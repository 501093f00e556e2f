/* A flag is tested in a destructor and a handler, after calls that may throw. */
/* { dg-do run } */
#include "check.h"

OPAQUE void may_throw(int here, int expected) {
    if (here == expected)
        throw here;
}

struct ScopeGuard {
    bool armed;
    ~ScopeGuard() {
        if (armed)
            mark(9);
    }
};

OPAQUE void steps(bool flag, int thrower) {
    int stage = 0;
    try {
        ScopeGuard guard{false};
        if (flag) {
            mark(1);
            guard.armed = true;
        }
        may_throw(1, thrower);
        stage = 1;
        if (flag)
            mark(2);
        may_throw(2, thrower);
        guard.armed = false;
    } catch (int) {
        if (stage)
            mark(4);
        else
            mark(3);
    }
    if (flag)
        mark(5);
}

int main() {
    CHECK_TRACE(steps(true, 0), 125);
    CHECK_TRACE(steps(true, 1), 1935);
    CHECK_TRACE(steps(true, 2), 12945);
    CHECK_TRACE(steps(false, 0), 0);
    CHECK_TRACE(steps(false, 1), 3);
    CHECK_TRACE(steps(false, 2), 4);
}
