/* Shared definitions of the solver tests. */
#ifdef __cplusplus
extern "C" {
#endif
void link_error(void);
void note(int);
int fetch(void);
void *acquire(void);
void release(void *);
#ifdef __cplusplus
}
#endif

/* The condition of RELEASE_IF cannot hold unless that of ACQUIRE_IF did. The call to link_error goes away
   only if the path that acquires nothing is threaded past the second test. */
#define ACQUIRE_IF(condition)                                                                      \
    void *held = 0;                                                                                \
    if ((condition) && !(held = acquire()))                                                        \
    return
#define RELEASE_IF(condition)                                                                      \
    do {                                                                                           \
        if (condition) {                                                                           \
            if (!held)                                                                             \
                link_error();                                                                      \
            release(held);                                                                         \
        }                                                                                          \
    } while (0)

#define ONLY_IF(first, between, second)                                                            \
    do {                                                                                           \
        ACQUIRE_IF(first);                                                                         \
        between;                                                                                   \
        RELEASE_IF(second);                                                                        \
    } while (0)
