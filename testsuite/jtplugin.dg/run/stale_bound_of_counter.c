/* A counter that runs on through all iterations must not get the inner loop's bound. */
/* { dg-do run } */
/* { dg-additional-options "-fno-tree-scev-cprop" } */
#include "check.h"

int cells[4];

/* The array bounds the inner loop. Once the flag is threaded, the outer back edge ends at the inner
   header too, and GCC joins both cycles in that loop's record. The option keeps `visited` a plain
   counter of it, which VRP would cap at the size of the array. */
OPAQUE int reaches_nine(int iterations, int width, int enabled) {
    int visited = 0, reached = 0, iteration = 0;
    do {
        if (enabled) {
            int i = 0;
            do {
                mark(cells[i]);
                if (++visited == 9)
                    reached = 1;
            } while (++i < width);
        }
    } while (++iteration < iterations);
    return reached;
}

int main(void) {
    for (int iterations = 1; iterations < 6; iterations++) {
        CHECK(reaches_nine(iterations, 3, 1) == (iterations >= 3));
        CHECK(!reaches_nine(iterations, 3, 0));
    }
}
