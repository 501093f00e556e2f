/* A function with a thread that every threader accepts: it needs no copy and removes a test. */
#define REPEATED_TEST(name)                                                                        \
    void name(int x) {                                                                             \
        int found = 0;                                                                             \
        if (x > 9)                                                                                 \
            note(0), found = 1;                                                                    \
        if (found)                                                                                 \
            note(1);                                                                               \
    }
