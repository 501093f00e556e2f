/* The pragma follows an OpenMP region into its outlined function, without a warning. */
/* { dg-do run } */
/* { dg-require-runtime "-fopenmp" } */
/* { dg-additional-options "-fopenmp" } */
#include "probes.h"

OPAQUE void run_machine(int state, int count) {
    if (count > 1000)
        count_call(1);
#pragma omp parallel num_threads(1) firstprivate(state, count)
    {
#pragma jtplugin thread
        while (count--) {
            switch (state) { MACHINE_CASES(state); } /* { dg-threaded "switch" } */
            MACHINE_TAIL;
        }
    }
}

int main(void) { CHECK_MACHINE(run_machine); }
