/* The same non-fatal range check stands before and after the access. */
/* { dg-do compile } */
/* { dg-options "-O2 -Warray-bounds" } */
extern void complain(const char *);
struct mixer {
    int gain[6];
};
static inline void audit(unsigned ch) {
    if (ch >= 6)
        complain("channel");
}
void set_gain(struct mixer *m, unsigned ch, int g) {
    audit(ch);
    m->gain[ch] = g;
    audit(ch);
}
