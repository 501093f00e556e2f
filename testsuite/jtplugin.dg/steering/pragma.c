/* The pragma threads its own statement, which the default level leaves alone, without a warning. */
/* { dg-do run } */
/* { dg-additional-options "-Wall" } */
#include "probes.h"

OPAQUE void without_pragma(int state, int count) {
    while (count--) {
        switch (state) { MACHINE_CASES(state); } /* { dg-not-threaded "switch" } */
        MACHINE_TAIL;
    }
}

OPAQUE void on_switch(int state, int count) {
    while (count--) {
#pragma jtplugin thread
        switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
        MACHINE_TAIL;
    }
}

OPAQUE void on_loop(int state, int count) {
#pragma jtplugin thread
    for (int i = 0; i < count; i++) {
        switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
        MACHINE_TAIL;
    }
    while (call_count > 1000) {
        switch (state) { MACHINE_CASES(state); } /* { dg-not-threaded "switch" } */
        MACHINE_TAIL;
    }
}

OPAQUE void on_goto_loop(int state, int count) {
#pragma jtplugin thread
next:
    switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
    MACHINE_TAIL;
    if (--count)
        goto next;
}

#define THREADED_SWITCH _Pragma("jtplugin thread") switch

OPAQUE void from_macro(int state, int count) {
    while (count--) {
        THREADED_SWITCH (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
        MACHINE_TAIL;
    }
}

[[gnu::always_inline]] static inline void inlined(int state, int count) {
    while (count--) {
#pragma jtplugin thread
        switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
        MACHINE_TAIL;
    }
}

OPAQUE void call_inlined(int state, int count) { inlined(state, count); }

OPAQUE void on_if(int x, int flag) {
    SET_FLAG(x, flag, 0.01);
#pragma jtplugin thread
    if (flag) /* { dg-threaded "if" } */
        count_call(2);
}

/* GCC turns the first switch into an `if`. The pragma must not move on to the loop. */
OPAQUE void on_single_case(int state, int count) {
#pragma jtplugin thread
    switch (count) { case 1000: count_call(1); }
    while (count--) {
        switch (state) { MACHINE_CASES(state); } /* { dg-not-threaded "switch" } */
        MACHINE_TAIL;
    }
}

/* Generated code has lines of other files in its loops. */
OPAQUE void with_line_directives(int state, int count) {
#pragma jtplugin thread
    while (count--) {
        switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
#line 1 "grammar.y"
        MACHINE_TAIL;
    }
}

int main(void) {
    CHECK_MACHINE(without_pragma), CHECK_MACHINE(on_switch), CHECK_MACHINE(on_loop);
    CHECK_MACHINE(on_goto_loop), CHECK_MACHINE(from_macro), CHECK_MACHINE(call_inlined);
    CHECK_MACHINE(on_single_case), CHECK_MACHINE(with_line_directives), CHECK_COSTLY(on_if);
}
