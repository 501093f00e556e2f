/* A coroutine's frame, and so its flags, can change while it is suspended. */
/* { dg-do run } */
/* { dg-additional-options "-std=c++20" } */
#include "check.h"
#include <coroutine>

struct Task {
    struct promise_type {
        Task get_return_object() {
            return {std::coroutine_handle<promise_type>::from_promise(*this)};
        }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() {}
    };
    std::coroutine_handle<promise_type> handle;
};

static bool *exposed;

static Task body(bool flag) {
    exposed = &flag;
    for (int i = 0; i < 2; i++) {
        if (flag)
            mark(1);
        if (i == 0)
            co_await std::suspend_always{};
        if (flag)
            mark(2);
        else
            mark(3);
    }
}

OPAQUE void drive(bool flag, bool flip) {
    Task task = body(flag);
    while (!task.handle.done()) {
        *exposed ^= flip;
        task.handle.resume();
    }
    task.handle.destroy();
}

int main() {
    CHECK_TRACE(drive(true, false), 1212);
    CHECK_TRACE(drive(true, true), 133);
    CHECK_TRACE(drive(false, true), 212);
}
