// The pragma in templates, members, constructors and lambdas.
// { dg-do run }
// { dg-additional-options "-Wall" }
#include "probes.h"

template <class T> OPAQUE void generic(T state, int count) {
#pragma jtplugin thread
    while (count--) {
        switch (state) { MACHINE_CASES(state); } // { dg-threaded "switch" }
        MACHINE_TAIL;
    }
}

// The declaration is instantiated before the definition is parsed.
template <class T> struct Lexer {
    OPAQUE static void run(T state, int count);
};
Lexer<int> lexer;

template <class T> void Lexer<T>::run(T state, int count) {
#pragma jtplugin thread
    while (count--) {
        switch (state) { MACHINE_CASES(state); } // { dg-threaded "switch" }
        MACHINE_TAIL;
    }
}

struct Constructed {
    [[gnu::always_inline]] Constructed(int state, int count) {
#pragma jtplugin thread
        while (count--) {
            switch (state) { MACHINE_CASES(state); } // { dg-threaded "switch" }
            MACHINE_TAIL;
        }
    }
};

OPAQUE void construct(int state, int count) { Constructed(state, count); }

template <class T> OPAQUE void call_lambda(T state, int count) {
    [&](auto) {
        while (count--) {
#pragma jtplugin thread
            switch (state) { MACHINE_CASES(state); } // { dg-threaded "switch" }
            MACHINE_TAIL;
        }
    }(0);
    while (call_count > 1000) {
        switch (state) { MACHINE_CASES(state); } // { dg-not-threaded "switch" }
        MACHINE_TAIL;
    }
}

// The pragma does not keep a function from being evaluated at compile time.
constexpr int sum_below(int limit) {
    int sum = 0;
#pragma jtplugin thread
    for (int i = 0; i < limit; i++)
        sum += i;
    return sum;
}
static_assert(sum_below(4) == 6);

int main() {
    CHECK_MACHINE(generic<int>), CHECK_MACHINE(generic<long>), CHECK_MACHINE(Lexer<int>::run);
    CHECK_MACHINE(construct), CHECK_MACHINE(call_lambda<int>);
}
