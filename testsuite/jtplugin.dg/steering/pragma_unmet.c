/* A request that cannot be met gets a warning with the reason, on the line of the branch. */
/* { dg-do compile } */
#include "probes.h"

void on_input(const char *text) {
    for (int state; (state = *text); text++) {
#pragma jtplugin thread
        switch (state) { MACHINE_CASES(state); } /* { dg-warning "switch is not fully threaded, despite '#pragma jtplugin thread': some paths do not determine" } */
    }
}

void across_asm_goto(int state) {
    for (;;) {
#pragma jtplugin thread
        switch (state) { MACHINE_CASES(state); } /* { dg-warning "not fully threaded.*: block cannot be copied" } */
        asm goto("" : : : : done);
    }
done:;
}

void before_nothing(int x) {
    CHEAP_TEST(x);
#pragma jtplugin thread /* { dg-warning "no loop or branch follows" } */
    count_call(1);
}

/* None of the following gets a warning. */

void without_pragma(int state) {
    switch (state) { MACHINE_CASES(state); }
}

EFFORT("stock") void at_stock_level(int state) {
#pragma jtplugin thread
    switch (state) { MACHINE_CASES(state); }
}

void with_unknown_condition(const char *text) {
#pragma jtplugin thread
    for (; *text; text++)
        if (*text == 'x')
            count_call(1);
}

#pragma GCC diagnostic ignored "-Wattributes"
void with_warning_disabled(int state) {
#pragma jtplugin thread
    switch (state) { MACHINE_CASES(state); }
}
