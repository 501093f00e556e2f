/* A ring index wraps to 0 and the generation is incremented when the index is 0. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
unsigned advance_ring(const unsigned *steps, unsigned count, unsigned capacity) {
    unsigned index = 0, generation = 0;
    for (unsigned i = 0; i < count; i++) {
        index += steps[i];
        index = index >= capacity ? 0 : index;
        generation = index == 0 ? generation * 3 + 1 : generation;
    }
    return generation;
}

/* { dg-final { no-more conditional-jumps -O2 } } */
