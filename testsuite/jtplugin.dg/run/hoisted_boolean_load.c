/* GCC hoists the guarded load of the flag and reuses it for the byte. In a copy of the loop for a
   nonzero byte, the byte must not become 1. */
/* { dg-do run } */
union overlay {
    _Bool flag;
    unsigned char byte;
} global, elements[4];

#define DEFINE_LOOP(name, object, test)                                                            \
    __attribute__((noipa)) void name(long *output, const long *guards, long *bytes, int count,     \
                                     int index) {                                                  \
        for (int i = 0; i < count; i++) {                                                          \
            output[i] = guards[i] ? object.flag : 7;                                               \
            if (test)                                                                              \
                output[i + 4] = 3;                                                                 \
            bytes[i] = object.byte;                                                                \
        }                                                                                          \
    }

DEFINE_LOOP(test_nonzero, global, global.byte)
DEFINE_LOOP(test_one, global, !guards[i] && global.byte == 1)
DEFINE_LOOP(test_under_guard, global, guards[i] && global.byte)
DEFINE_LOOP(test_element, elements[index & 3], elements[index & 3].byte)

int main(void) {
    typeof(test_one) *const loops[] = {test_nonzero, test_one, test_under_guard, test_element};
    global.byte = elements[2].byte = 100;
    for (int i = 0; i < 4; i++) {
        long output[8], bytes[4];
        loops[i](output, (long[4]){}, bytes, 4, 2);
        if (bytes[0] != 100)
            __builtin_abort();
    }
}
