/* The object is tested for null on both sides of an atomic increment; callers never pass null. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wstringop-overflow" } */
extern int read_word(void);
extern void log_event(int);
struct object {
    long identifier;
    int reference_count;
};
void retain_object(struct object *object) {
    if (!object)
        log_event(1);
    __atomic_fetch_add(&object->reference_count, 1, __ATOMIC_RELAXED);
    if (!object)
        log_event(2);
}
