// The pragma follows the body of a coroutine into its actor function. The state is in the coroutine
// frame, which a call may change, so the request is unmet. The other functions get no warning.
// { dg-do run }
#include "probes.h"

#include <coroutine>

struct Task {
    struct promise_type {
        Task get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() {}
    };
};

OPAQUE Task run_machine(int initial_state, int count) {
    int state = initial_state;
#pragma jtplugin thread
    while (count--) {
        switch (state) { MACHINE_CASES(state); } // { dg-warning "switch is not fully threaded" }
        MACHINE_TAIL;
    }
    co_return;
}

int main() { CHECK_MACHINE(run_machine); }
