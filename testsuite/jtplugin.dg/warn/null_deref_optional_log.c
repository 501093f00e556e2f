/* Two helpers tolerate a null pointer that this caller never passes. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wnull-dereference" } */
extern void trace(int);
struct conn {
    int id, uses;
};
static inline void log_conn(struct conn *c) {
    if (!c)
        trace(0);
}
void bump(struct conn *c) {
    log_conn(c);
    c->uses = 1;
    log_conn(c);
}
