/* The plan checker must not take a key below the minimum of a wide type for that minimum. */
/* { dg-do compile { target x86_64-*-* } } */
typedef __int128 wide;
typedef unsigned __int128 unsigned_wide;
extern void record_event(int);

void compare_minimum(wide value, wide other) {
    if (value < 0 && (wide)(0 - (unsigned_wide)value) < 0) {
        record_event(1);
        other = (wide)((unsigned_wide)1 << 127);
    }
    record_event(2);
    if (other > value) /* { dg-threaded if } */
        record_event(3);
}
