/* A kernel module with one test to thread. It is built, and never loaded. */
#include <linux/module.h>
#include <linux/sched.h>

static int verbose;
module_param(verbose, int, 0);

int init_module(void) {
    int announced = 0;
    if (verbose) {
        schedule();
        announced = 1;
    }
    if (announced)
        yield();
    return 0;
}

MODULE_LICENSE("GPL");
